import type { ErrorObject } from 'ajv';
import type { Schema } from '@/schemas';
import type { RuleId } from '../catalogue/catalogue';
import type { Finding } from '../document/problem';
import { valueAt, type Path, type Value } from '../document/value';
import { count, joinWords, nearest, quote } from '../document/wording';
import { schemaAt } from './schema-at';
import { setFix, subjectOf, typeFinding } from './type-finding';

const FORMAT_HINTS: Record<string, string> = {
  uri: 'a full address, such as `https://example.com/sse`',
  'date-time': 'a date and time with a zone, such as `2026-01-31T09:00:00Z`',
};

export interface Subject {
  schema: Schema;
  value: Value;
  /** The text of the value at a path. */
  written: (path: Path) => string;
}

function pathOf(pointer: string, root: Value): Path {
  const path: (string | number)[] = [];
  for (const token of pointer.split('/').slice(1)) {
    const step = token.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(Array.isArray(valueAt(root, path)) ? Number(step) : step);
  }
  return path;
}

function choicesOf(schema: Schema | undefined): string[] {
  return schema?.enum ?? (schema?.const === undefined ? [] : [schema.const]);
}

function missingField(root: Schema, path: Path): Finding {
  const schema = schemaAt(root, path);
  const choices = choicesOf(schema).map(quote);
  const example = schema?.examples?.[0];
  const advice = choices.length
    ? `Add it, as ${joinWords(choices, 'or')}.`
    : `Add it${example ? `, for example ${quote(example)}` : ''}. ${schema?.description ?? ''}`;
  const owner =
    path.length > 1
      ? subjectOf(path.slice(0, -1))
      : `This ${root.title?.split(' ').at(-1)?.toLowerCase() ?? 'role'}`;
  const message = `${owner} has no ${subjectOf(path)}. ${advice}`.trim();
  return { rule: 'schema/required', severity: 'error', path, message };
}

const VALUE_RULES: Record<string, RuleId | undefined> = {
  enum: 'schema/enum',
  const: 'schema/const',
  pattern: 'schema/pattern',
  format: 'schema/format',
};

function wrongValue(schema: Schema, path: Path, keyword: string, written: string): Finding {
  const choices = choicesOf(schema);
  const near = nearest(written, choices);
  const hint =
    schema['x-pattern-hint'] ??
    FORMAT_HINTS[schema.format ?? ''] ??
    (choices.length > 0
      ? joinWords(choices.map(quote), 'or')
      : `a number from ${schema.minimum} ${schema.maximum === undefined ? 'up' : `to ${schema.maximum}`}`);
  return {
    rule: VALUE_RULES[keyword] ?? 'schema/range',
    severity: 'error',
    path,
    message: `${subjectOf(path)} cannot be ${quote(written)}. Use ${hint}.`,
    fix: near === undefined ? undefined : setFix(`Change to ${near}`, path, near),
  };
}

function unknownField(schema: Schema, map: Value, path: Path, key: string): Finding {
  const meant = nearest(key, Object.keys(schema.properties ?? {}));
  const free = meant !== undefined && valueAt(map, [meant]) === undefined;
  const advice = free ? `Did you mean ${quote(meant)}?` : 'Remove it.';
  const operations = [{ type: 'rename', path: [...path, key], key: meant ?? key } as const];
  return {
    rule: 'schema/unknown-field',
    severity: 'error',
    path: [...path, key],
    onKey: true,
    message: `${quote(key)} is not a field here, and only the known ones are allowed. ${advice}`,
    fix: free ? { kind: 'edit', title: `Change to ${meant}`, operations } : undefined,
  };
}

const SIZE_FAULTS: Record<string, ((schema: Schema) => string) | undefined> = {
  minItems: () => 'is empty. Add an entry.',
  maxItems: ({ maxItems = 0 }) => `may have only ${count(maxItems, 'entry', 'entries')}.`,
  minLength: ({ minLength = 1 }) =>
    minLength > 1 ? `needs ${count(minLength, 'character')} at least.` : 'is empty. Fill it in.',
  maxLength: ({ maxLength = 0 }) => `is longer than the limit of ${count(maxLength, 'character')}.`,
};

// Rules of their own say these better: they name the repeat, and compute the fingerprint.
function isLeftToRule({ keyword, instancePath, params }: ErrorObject): boolean {
  if (keyword === 'uniqueItems') return true;
  const path =
    keyword === 'required' ? `${instancePath}/${String(params.missingProperty)}` : instancePath;
  return keyword === 'required' && /^(\/sprites\/\d+)?\/fingerprint(\/type)?$/.test(path);
}

/** Ajv's errors in the user's words, one for each field. */
export function schemaFindings(errors: readonly ErrorObject[], subject: Subject): Finding[] {
  const reported = new Set<string>();
  return errors.flatMap((error): Finding | Finding[] => {
    const { instancePath, keyword, params } = error;
    const path = pathOf(instancePath, subject.value);
    const schema = schemaAt(subject.schema, path) ?? {};
    const value = valueAt(subject.value, path) ?? null;
    if (isLeftToRule(error)) return [];
    if (keyword === 'additionalProperties')
      return unknownField(schema, value, path, String(params.additionalProperty));
    if (keyword === 'required') {
      return missingField(subject.schema, [...path, String(params.missingProperty)]);
    }
    if (reported.has(instancePath)) return [];
    reported.add(instancePath);

    const sizeFault = SIZE_FAULTS[keyword]?.(schema);
    if (sizeFault)
      return {
        rule: 'schema/size',
        severity: 'error',
        path,
        message: `${subjectOf(path)} ${sizeFault}`,
      };
    if (keyword === 'type') return typeFinding(schema, path, value, subject.written(path));
    return wrongValue(
      schema,
      path,
      keyword,
      typeof value === 'string' ? value : subject.written(path),
    );
  });
}
