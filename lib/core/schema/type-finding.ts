import type { Schema } from '@/schemas';
import type { Finding, Fix } from '../document/problem';
import { splitList } from '../document/split-list';
import { isCollection, isMap, type Path, type Value } from '../document/value';
import { describeType, quote } from '../document/wording';

const EXPECTED: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'fields, as in `key: value`',
  integer: 'a whole number',
  number: 'a number',
  boolean: '`true` or `false`',
};

/** How a message names a field: by its key, or by the list that it is an entry of. */
export function subjectOf(path: Path): string {
  const step = path.at(-1);
  if (step === undefined) return 'The document';
  if (typeof step === 'string') return quote(step);
  return `Entry ${step + 1} of ${quote(String(path.at(-2)))}`;
}

export function setFix(title: string, path: Path, value: Value): Fix {
  return { kind: 'edit', title, operations: [{ type: 'set', path, value }] };
}

/** `- API-first: spec before code` is one sentence to its writer and a map to YAML. */
function unquotedColon(path: Path, value: Value, written: string): Finding | undefined {
  const keys = isMap(value) ? Object.keys(value) : [];
  if (keys.length !== 1 || typeof path.at(-1) !== 'number' || /^[{*]|[\r\n]/.test(written)) {
    return undefined;
  }
  return {
    rule: 'schema/unquoted-colon',
    severity: 'error',
    path,
    message: `The colon after ${quote(keys.join())} makes YAML read this as a field, not as text. Put the whole line in quotes.`,
    fix: setFix('Put it in quotes', path, written),
  };
}

function adviceFor(schema: Schema, path: Path, value: Value, written: string): [string, Fix?] {
  if (value === null) {
    const list = schema.type === 'array' ? ', write `[]` for none,' : ',';
    return [`Fill it in${list} or remove it.`];
  }
  if (schema.type === 'string' && !isCollection(value)) {
    const hint = schema['x-pattern-hint'];
    if (hint && path.at(-1) === 'version' && /^\d+(\.\d+)?$/.test(written)) {
      const version = `${written}.0.0`.split('.').slice(0, 3).join('.');
      return [`Use ${hint}.`, setFix(`Change to ${version}`, path, version)];
    }
    return hint
      ? [`Use ${hint}.`]
      : ['Put it in quotes.', setFix('Put it in quotes', path, written)];
  }
  if (schema.type === 'array') {
    const holdsTools = schema.items?.['x-widget'] === 'tool' || schema['x-widget'] === 'limit-list';
    const isTools = holdsTools && typeof value === 'string';
    const list = isTools
      ? splitList(value).flatMap((entry) =>
          /^[A-Z]\w*( +[A-Z]\w*)+$/.test(entry) ? entry.split(/ +/) : entry,
        )
      : [value];
    const [key, ...otherKeys] = schema.items?.required ?? [];
    // As in `extends: engineer`, where an entry needs just one field.
    if (typeof value === 'string' && key !== undefined && otherKeys.length === 0) {
      const entries = splitList(value).map((entry) => ({ [key]: entry }));
      return [`Write each entry as \`- ${key}: …\`.`, setFix('Make it a list', path, entries)];
    }
    const fits = schema.items?.type === (isMap(value) ? 'object' : typeof value);
    return [
      'Put each entry on its own line, after a dash.',
      fits ? setFix('Make it a list', path, list) : undefined,
    ];
  }
  const [only, ...more] = schema.required ?? [];
  if (typeof value === 'string' && typeof path.at(-1) === 'number' && only && more.length === 0)
    return [
      `Write it as \`${only}: …\`.`,
      setFix(`Put ${only}: before it`, path, { [only]: value }),
    ];
  const fields = Object.keys(schema.properties ?? {}).slice(0, 4);
  return [fields.length > 0 ? `It takes fields such as ${fields.map(quote).join(', ')}.` : ''];
}

/** `written` is the value as it stands in the text. */
export function typeFinding(schema: Schema, path: Path, value: Value, written: string): Finding {
  const colon = schema.type === 'string' ? unquotedColon(path, value, written) : undefined;
  if (colon) return colon;
  const [advice, fix] = adviceFor(schema, path, value, written);
  const expected = EXPECTED[schema.type ?? 'object'];
  const message = `${subjectOf(path)} must be ${expected}, but it is ${describeType(value)}. ${advice}`;
  return { rule: 'schema/type', severity: 'error', path, message: message.trim(), fix };
}
