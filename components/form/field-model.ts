import { isMap, valueAt, type Path, type Value } from '@/lib/core/document/value';
import type { DocumentKind } from '@/lib/core/kinds/kind';
import type { Schema } from '@/schemas';

function typeOf(value: Value | undefined): Schema['type'] {
  if (Array.isArray(value)) return 'array';
  if (isMap(value)) return 'object';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'string';
}

/** A schema for a value that has none, such as an extension's, guessed from the value. */
export function inferSchema(value: Value | undefined): Schema {
  const type = typeOf(value);
  return type === 'object' ? { type, additionalProperties: true } : { type };
}

/** A field whose type is up to another tool gets its usual control only if its value suits it. */
export function concreteSchema(schema: Schema, value: Value | undefined): Schema {
  if (schema.type) return schema;
  const usual = { ...schema, type: schema['x-type'] };
  return fits(usual, value)
    ? usual
    : { title: schema.title, description: schema.description, ...inferSchema(value) };
}

/** Whether the field's control can show the value. An empty value counts as none. */
export function fits(schema: Schema, value: Value | undefined): boolean {
  if (value === undefined || value === null) return true;
  return typeOf(value) === (schema.type === 'integer' ? 'number' : schema.type);
}

export function isLongText({ 'x-widget': widget }: Schema): boolean {
  return widget === 'prose' || widget === 'prompt';
}

export interface Section {
  key: string;
  title: string;
  description?: string;
  path: Path;
  schema: Schema;
  /** For the section of loose fields: the keys that have sections of their own. */
  except?: string[];
  /** For such a section: it starts open. */
  isFilled?: boolean;
}

/** The field whose parts each make a section, since as one it would be the whole form. */
const SPREAD_KEY = 'spec';

function sectionsWithin(schema: Schema, path: Path, value: Value | undefined): Section[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, child]) => {
    const childPath = [...path, key];
    const childValue = isMap(value) ? value[key] : undefined;
    if (path.length === 0 && key === SPREAD_KEY && isMap(childValue)) {
      const parts = sectionsWithin(child, childPath, childValue);
      const except = Object.keys(child.properties ?? {});
      const hasOthers = Object.keys(childValue).some((name) => !except.includes(name));
      const others = { key, title: 'Other fields', path: childPath, schema: child, except };
      return hasOthers ? [...parts, others] : parts;
    }
    if (path.length === 0 && child.type !== 'object' && child.type !== 'array') return [];
    const { title = key, description } = child;
    return { key: childPath.join('.'), title, description, path: childPath, schema: child };
  });
}

/** The form's sections. Loose fields at the top go first if the role's name is among them. */
export function sectionsOf(schema: Schema, value: Value, namePath: Path): Section[] {
  const sections = sectionsWithin(schema, [], value);
  const loose = { key: '', path: [], schema, except: sections.map(({ path }) => String(path[0])) };
  return namePath.length === 1
    ? [{ ...loose, title: 'Identity' }, ...sections]
    : [...sections, { ...loose, title: 'Format' }];
}

/** A client's fields are flat. Its schema lists the everyday ones first, and ends them with the prompt. */
export function clientSectionsOf(
  { schema, noun, promptPath }: DocumentKind,
  value: Value,
): Section[] {
  const keys = Object.keys(schema.properties ?? {});
  const main = keys.slice(0, keys.indexOf(String(promptPath?.[0])) + 1 || undefined);
  const more = [...keys, ...Object.keys(isMap(value) ? value : {})].filter(
    (key) => !main.includes(key),
  );
  const title = noun.charAt(0).toUpperCase() + noun.slice(1);
  const first = {
    key: 'main',
    title,
    description: schema.description,
    path: [],
    schema: { ...schema, additionalProperties: false },
    except: more,
  };
  if (more.length === 0 && !schema.additionalProperties) return [first];
  const isFilled = more.some((key) => valueAt(value, [key]) !== undefined);
  return [first, { key: 'more', title: 'More settings', path: [], schema, except: main, isFilled }];
}

export function sectionHolds({ path, except }: Section, field: Path): boolean {
  if (!path.every((step, index) => field[index] === step)) return false;
  return !except || (field.length > path.length && !except.includes(String(field[path.length])));
}
