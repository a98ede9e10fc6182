import type { Schema } from '@/schemas';
import { CANONICAL_CLIENT, CLIENTS } from '../clients/clients';
import { EditError } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { parseFile } from '../document/parse';
import { splitList } from '../document/split-list';
import {
  isMap,
  listAt,
  sameValue,
  textAt,
  valueAt,
  type Path,
  type Value,
} from '../document/value';
import { quote } from '../document/wording';
import { FIELD } from '../formats/exporting/fields';
import type { DocumentKind } from '../kinds/kind';
import type { RoleDocument } from '../language/role-document';
import { removal } from '../schema/removal';
import { childSchema, schemaAt } from '../schema/schema-at';

/** What `--set KEY=VALUE` says. An empty value removes the field. */
export interface FieldSetting {
  key: string;
  value: string;
}

/** A manifest holds a client's setting under that client's extension. */
function extensionPaths(document: RoleDocument, path: Path, targets: readonly string[]): Path[] {
  const clients = CLIENTS.filter(
    ({ id }) => targets.includes(id) || valueAt(document.role, ['extensions', id]) !== undefined,
  );
  if (clients.length > 0) return clients.map(({ id }) => ['extensions', id, ...path]);
  const key = path.join('.');
  throw new EditError(
    `A manifest has no field ${quote(key)}. Say whose setting it is, as in ${quote(`extensions.${CANONICAL_CLIENT.id}.${key}`)}.`,
  );
}

function pathsOf(
  document: RoleDocument,
  kind: DocumentKind,
  key: string,
  targets: readonly string[],
): Path[] {
  const path = key.split('.');
  if (key === 'name' || sameValue(path, [...kind.namePaths[0]]))
    throw new EditError('A name is changed by renaming, so that references follow.');
  if (key === 'description') return [kind.descriptionPath];
  if (key === 'prompt' && kind.promptPath) return [kind.promptPath];

  const isOwn =
    document.native !== undefined ||
    !kind.hasLineage ||
    childSchema(kind.schema, path[0] ?? '') !== undefined;
  return isOwn ? [path] : extensionPaths(document, path, targets);
}

/** Text stays text where the field takes text. Elsewhere it is read as YAML, so that `3` is a number. */
function valueFor(text: string, schema: Schema | undefined): Value {
  const type = schema?.type ?? schema?.['x-type'];
  if (type === 'string') return text;
  if (type === 'array' && schema?.items?.type === 'string') return splitList(text);
  const value = parseFile(text, 'yaml', 1)[0]?.value;
  return value === undefined || (isMap(value) && !text.startsWith('{')) ? text : value;
}

/** `targets` are the clients that a manifest has been exported to. */
export function assignmentOperations(
  document: RoleDocument,
  { key, value }: FieldSetting,
  targets: readonly string[],
): Operation[] {
  const { kind, parsed } = document;
  if (!kind || parsed.value === undefined)
    throw new EditError('Its text has a syntax error. Fix it first.');

  const fields = parsed.value;
  return pathsOf(document, kind, key, targets).map((path) =>
    value === ''
      ? removal(kind.schema, fields, path)
      : { type: 'set', path, value: valueFor(value, schemaAt(kind.schema, path)) },
  );
}

/** Replaces every occurrence in the prompt that the document itself holds. */
export function replacementOperations(
  { kind, native, parsed }: RoleDocument,
  old: string,
  replacement: string,
): Operation[] {
  const constraints = listAt(parsed.value, FIELD.constraints).map((_, index) => [
    ...FIELD.constraints,
    index,
  ]);
  const more = native ? [native.format.sources?.preamble] : [FIELD.preamble, ...constraints];

  return [kind?.promptPath, ...more].flatMap((path): Operation[] => {
    const text = path && textAt(parsed.value, path);
    return path && text?.includes(old)
      ? [{ type: 'set', path, value: text.split(old).join(replacement) }]
      : [];
  });
}
