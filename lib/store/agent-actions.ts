// Making agents in a client's own format.

import { FORMATS } from '@/lib/core/clients/formats';
import { intendedValue, type Operation } from '@/lib/core/document/edit/operation';
import {
  baseName,
  extensionOf,
  folderOf,
  safeName,
  UniqueNames,
} from '@/lib/core/document/file-path';
import { valueAt, type Path, type Value } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { NO_NEIGHBOURS, type ClientFormat } from '@/lib/core/formats/format';
import { isRoleName, toRoleName } from '@/lib/core/formats/role-name';
import { documentId } from '@/lib/core/language/document-id';
import { applyToItem, fieldsAt, withEntry } from '@/lib/core/language/edit-item';
import type { RoleSummary } from '@/lib/core/language/summary';
import type { Session } from './session';
import { openRole } from './state';

/** The formats in which a new agent can be made. */
export const STARTER_FORMATS = FORMATS.filter((format) => format.starter !== undefined);

/** What is wrong with a name for an item of a client's, if anything. */
export function agentNameFault(
  { state }: Session,
  format: ClientFormat,
  name: string,
  beside?: RoleSummary,
): string | undefined {
  const project = beside?.kind === format.id ? beside.project : '';
  const isTaken = state.roles.some(
    (role) => role.client === format.client && role.project === project && role.ownName === name,
  );
  if (isTaken) return `${format.label} already has ${quote(name)}.`;
  // Some clients take names with spaces and capitals, as the name beside it shows.
  const isFreeText = beside?.kind === format.id && !isRoleName(beside.ownName);
  return isRoleName(name) || (isFreeText && !/[/\\:]/.test(name)) ? undefined : format.nameHint;
}

/** A new agent goes beside the open one if its client looks there, and otherwise to the usual place. */
export function newAgentPath({ state }: Session, format: ClientFormat, name: string): string {
  const { path = '', base } = format.starter?.(name) ?? {};
  const open = openRole(state);
  if (open?.kind !== format.id) return path;
  if (base) return open.file;
  const beside = folderOf(open.file) + baseName(path);
  return open.plugin !== undefined || format.claim(beside, NO_NEIGHBOURS) ? beside : path;
}

function addEntry(session: Session, label: string, file: string, base: Path, fields: Value): void {
  const { files, roles } = session.state;
  const text = withEntry(file, files.get(file) ?? '', base, fields);
  const index = roles.filter((role) => role.file === file).length;
  session.change({ label, files: [[file, text]], open: documentId(file, index) });
}

export function createAgent(session: Session, format: ClientFormat, name: string): void {
  const starter = format.starter?.(name);
  if (!starter) return;
  const [file, label] = [newAgentPath(session, format, name), `create ${name}`];
  if (starter.base) return addEntry(session, label, file, starter.base, starter.fields);

  if (session.state.files.has(file)) throw new Error(`There already is a file ${quote(file)}.`);
  const operations = Object.entries(starter.fields).map(([key, value]): Operation => ({
    type: 'set',
    path: [key],
    value,
  }));
  const text = applyToItem('', { file, index: 0, kind: format.id, base: [] }, operations);
  session.change({ label, files: [[file, text]], open: documentId(file, 0) });
}

export function duplicateAgent(session: Session, role: RoleSummary, format: ClientFormat): void {
  const { files, roles } = session.state;
  const { file, base = [] } = role;
  if (format.fileName !== undefined)
    throw new Error(`Clients find ${format.fileName} by its name, so a folder has only one.`);
  const text = files.get(file) ?? '';
  const fields = fieldsAt(text, role);
  if (fields === undefined) throw new Error('Its text has a syntax error. Fix that first.');

  const name = new UniqueNames(roles.map(({ ownName }) => ownName)).claim(`${role.ownName}-copy`);
  const [namePath] = format.namePaths;
  const naming: Operation[] =
    valueAt(fields, namePath) === undefined ? [] : [{ type: 'set', path: namePath, value: name }];
  const label = `duplicate ${role.name}`;
  if (base.length > 0) {
    const place = typeof base.at(-1) === 'string' ? base.with(-1, name) : base;
    return addEntry(session, label, file, place, naming.reduce(intendedValue, fields));
  }

  const path = new UniqueNames(files.keys()).claim(
    folderOf(file) + safeName(toRoleName(name)),
    extensionOf(file),
  );
  session.change({
    label,
    files: [[path, applyToItem(text, role, naming)]],
    open: documentId(path, 0),
  });
}
