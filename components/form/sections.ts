import { CANONICAL_CLIENT, CLIENTS } from '@/lib/core/clients/clients';
import { isMap, startsWithPath, valueAt, type Path, type Value } from '@/lib/core/document/value';
import { FIELD } from '@/lib/core/formats/exporting/fields';
import type { DocumentKind } from '@/lib/core/kinds/kind';
import { ALLOWED, DENIED } from '@/lib/core/resolve/fields';
import { schemaAt } from '@/lib/core/schema/schema-at';
import type { Schema } from '@/schemas';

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

/** What people come for, in this order, wherever a manifest keeps it. */
export function leadingPaths(kind: DocumentKind, value: Value): Path[] {
  if (!kind.hasLineage) return [];
  const modelOf = ({ id }: { id: string }): Path => ['extensions', id, 'model'];
  const models = CLIENTS.map(modelOf).filter((path) => valueAt(value, path) !== undefined);
  const paths = [FIELD.name, FIELD.description, FIELD.role, ALLOWED.path, DENIED.path];
  // Where a value on the way has the wrong type, its own section shows that.
  const isSound = (path: Path): boolean =>
    path.every((_, length) => isMap(valueAt(value, path.slice(0, length)) ?? {}));
  return [...paths, ...(models.length > 0 ? models : [modelOf(CANONICAL_CLIENT)])].filter(
    (path) => isSound(path) && schemaAt(kind.schema, path),
  );
}

export function isAmong(paths: readonly Path[], field: Path): boolean {
  return paths.some((path) => startsWithPath(field, path));
}

/** A field that only holds one other gives way to it, so that servers are not two levels down. */
function sectionAt(schema: Schema, path: Path, root: Value, leading: readonly Path[]): Section {
  const own = valueAt(root, path) ?? {};
  const keys = new Set([
    ...Object.keys(schema.properties ?? {}),
    ...Object.keys(isMap(own) ? own : {}),
  ]);
  const [only = '', ...others] = [...keys].filter((key) => !isAmong(leading, [...path, key]));
  const child = schema.properties?.[only];
  if (child && others.length === 0 && isMap(own) && path[0] === SPREAD_KEY)
    return sectionAt(child, [...path, only], root, leading);
  const { title = String(path.at(-1)), description } = schema;
  return { key: path.join('.'), title, description, path, schema };
}

function sectionsWithin(
  schema: Schema,
  path: Path,
  root: Value,
  leading: readonly Path[],
): Section[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, child]) => {
    const childPath = [...path, key];
    const childValue = valueAt(root, childPath) ?? {};
    if (isAmong(leading, childPath)) return [];
    if (path.length === 0 && key === SPREAD_KEY && isMap(childValue)) {
      const parts = sectionsWithin(child, childPath, root, leading);
      const except = Object.keys(child.properties ?? {});
      const hasOthers = Object.keys(childValue).some((name) => !except.includes(name));
      const others = { key, title: 'Other fields', path: childPath, schema: child, except };
      return hasOthers ? [...parts, others] : parts;
    }
    if (path.length === 0 && child.type !== 'object' && child.type !== 'array') return [];
    return sectionAt(child, childPath, root, leading);
  });
}

/** A manifest's sections, but for its `leading` fields. Loose fields go first if the name is among them. */
export function sectionsOf(
  { schema, namePaths }: DocumentKind,
  value: Value,
  leading: readonly Path[],
): Section[] {
  const isSpread = ({ path }: Section): number =>
    Number(leading.length > 0 && path[0] === SPREAD_KEY);
  const sections = sectionsWithin(schema, [], value, leading).sort(
    (a, b) => isSpread(b) - isSpread(a),
  );
  const loose = { key: '', path: [], schema, except: sections.map(({ path }) => String(path[0])) };
  return namePaths[0].length === 1
    ? [{ ...loose, title: 'Identity' }, ...sections]
    : [...sections, { ...loose, title: 'Format' }];
}

/** The same schema, with the prompt right after the name and the description. */
function withPromptFirst(schema: Schema, prompt: string): Schema {
  const entries = Object.entries(schema.properties ?? {});
  const others = entries.filter(([key]) => key !== prompt);
  const place = others.findIndex(([key]) => key === 'description') + 1;
  const moved = others.toSpliced(place, 0, ...entries.filter(([key]) => key === prompt));
  return place > 0 ? { ...schema, properties: Object.fromEntries(moved) } : schema;
}

/** A client's fields are flat. Its schema lists the everyday ones first, and ends them with the prompt. */
export function clientSectionsOf(
  { schema, noun, promptPath }: DocumentKind,
  value: Value,
): Section[] {
  const keys = Object.keys(schema.properties ?? {});
  const prompt = String(promptPath?.[0]);
  const main = keys.slice(0, keys.indexOf(prompt) + 1 || undefined);
  const more = [...keys, ...Object.keys(isMap(value) ? value : {})].filter(
    (key) => !main.includes(key),
  );
  const first = {
    key: 'main',
    title: noun.charAt(0).toUpperCase() + noun.slice(1),
    description: schema.description,
    path: [],
    schema: { ...withPromptFirst(schema, prompt), additionalProperties: false },
    except: more,
  };
  if (more.length === 0 && !schema.additionalProperties) return [first];
  const isFilled = more.some((key) => valueAt(value, [key]) !== undefined);
  return [first, { key: 'more', title: 'More settings', path: [], schema, except: main, isFilled }];
}

export function sectionHolds({ path, except }: Section, field: Path): boolean {
  if (!startsWithPath(field, path)) return false;
  return !except || (field.length > path.length && !except.includes(String(field[path.length])));
}
