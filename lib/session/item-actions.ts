import { deepEqual } from 'fast-equals';
import { FORMATS } from '@/lib/core/clients/formats';
import { intendedValue, type Operation } from '@/lib/core/document/edit/operation';
import {
  baseName,
  extensionOf,
  folderOf,
  safeName,
  UniqueNames,
} from '@/lib/core/document/file-path';
import { languageByEnding } from '@/lib/core/document/language';
import { BODY } from '@/lib/core/document/markdown/body';
import { serialize } from '@/lib/core/document/serialize';
import { readSource } from '@/lib/core/document/source';
import { textAt, valueAt, type Path, type Value, type ValueMap } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { NO_NEIGHBOURS, whyNameIsFixed, type ClientFormat } from '@/lib/core/formats/format';
import { SKILL_FILE, SKILL_NAME } from '@/lib/core/formats/items/skills';
import { isRoleName, toRoleName } from '@/lib/core/formats/role-name';
import type { FileChange } from '@/lib/core/language/analysis';
import { documentId } from '@/lib/core/language/document-id';
import { applyToItem, withEntry } from '@/lib/core/language/edit-item';
import type { RoleSummary } from '@/lib/core/language/summary';
import { Session } from './session';
import { openRole, partsOf } from './state';

// Making items in a client's own format.

/** The formats in which a new item can be made. */
export const STARTER_FORMATS = FORMATS.filter((format) => format.starter !== undefined);

/** What is wrong with a name for an item of a client's, if anything. */
export function itemNameFault(
  { state }: Session,
  format: ClientFormat,
  name: string,
  beside?: RoleSummary,
): string | undefined {
  const isBeside = beside?.kind === format.id;
  const project = isBeside ? beside.project : '';
  const isTaken = state.roles.some(
    (role) =>
      role.client === format.client &&
      role.item === format.item &&
      role.project === project &&
      role.ownName === name,
  );
  if (isTaken) return `${format.label} already has ${quote(name)}.`;
  if (format.item === 'skill') return SKILL_NAME.test(name) ? undefined : format.nameHint;
  // Some clients take names with spaces and capitals, as the name beside it shows.
  const isFreeText = isBeside && !isRoleName(beside.ownName);
  return isRoleName(name) || (isFreeText && !/[/\\:]/.test(name)) ? undefined : format.nameHint;
}

/** A new item goes beside the open one if its client looks there, and otherwise to the usual place. */
export function newItemPath({ state }: Session, format: ClientFormat, name: string): string {
  const { path = '', base } = format.starter?.(name) ?? {};
  const open = openRole(state);
  const hasOnePlace = format.item === 'plugin' || (!base && whyNameIsFixed(format) !== undefined);
  if (open?.kind !== format.id || hasOnePlace) return path;
  if (base) return open.file;
  const beside =
    format.item === 'skill'
      ? `${folderOf(folderOf(open.file).slice(0, -1))}${name}/${SKILL_FILE}`
      : folderOf(open.file) + baseName(path);
  return open.plugin !== undefined || format.claim(beside, NO_NEIGHBOURS) ? beside : path;
}

/** Which of a file's items the new entry is, only reading the file tells. */
async function addEntry(
  session: Session,
  label: string,
  { file, base, seed }: { file: string; base: Path; seed?: ValueMap },
  fields: Value,
): Promise<void> {
  const placesIn = (): RoleSummary[] => session.state.roles.filter((role) => role.file === file);
  const before = placesIn();
  const text = withEntry(file, session.state.files.get(file) ?? '', base, fields, seed);
  const step = session.change({
    label,
    files: [[file, text]],
    open: documentId(file, before.length),
  });

  await session.ask(async () => Promise.resolve());
  const added = placesIn().findLast((role) =>
    before.every((other) => other.kind !== role.kind || !deepEqual(other.base, role.base)),
  );
  if (!added || !step || added.id === session.state.openId) return;
  step.openAfter = added.id;
  session.open(added.id);
}

function newText(file: string, format: ClientFormat, fields: ValueMap): string {
  if (format.isText) return textAt(fields, [BODY]) ?? '';
  if (languageByEnding(file) === 'jsonc') return serialize(fields, 'json');
  const operations = Object.entries(fields).map(([key, value]): Operation => ({
    type: 'set',
    path: [key],
    value,
  }));
  return applyToItem('', { file, index: 0, kind: format.id, base: [] }, operations);
}

export async function createItem(
  session: Session,
  format: ClientFormat,
  name: string,
): Promise<void> {
  const starter = format.starter?.(name);
  if (!starter) return;
  const [file, label] = [newItemPath(session, format, name), `create ${name || format.noun}`];
  if (starter.base)
    return addEntry(session, label, { ...starter, file, base: starter.base }, starter.fields);

  if (session.state.files.has(file)) throw new Error(`There already is a file ${quote(file)}.`);
  session.change({
    label,
    files: [[file, newText(file, format, starter.fields)]],
    open: documentId(file, 0),
  });
}

/** A folder has only one of the others, or they mean nothing without what names them. */
export function canDuplicate(format: ClientFormat | undefined): boolean {
  return (
    !format ||
    !(
      format.fileName !== undefined ||
      format.isText ||
      format.item === 'settings' ||
      format.item === 'plugin'
    )
  );
}

export async function duplicateItem(
  session: Session,
  role: RoleSummary,
  format: ClientFormat,
): Promise<void> {
  const { files, roles } = session.state;
  const { file, base = [] } = role;
  if (!canDuplicate(format))
    throw new Error(`A ${format.noun} is found by its place, so a copy would not be read.`);
  const text = files.get(file) ?? '';
  const fields = valueAt(readSource(file, text).parsed.value, base);
  if (fields === undefined) throw new Error('Its text has a syntax error. Fix that first.');

  const name = new UniqueNames(roles.map(({ ownName }) => ownName)).claim(`${role.ownName}-copy`);
  const [namePath] = format.namePaths;
  const isNamed = format.item !== 'hook' && valueAt(fields, namePath) !== undefined;
  const naming: Operation[] = isNamed ? [{ type: 'set', path: namePath, value: name }] : [];
  const label = `duplicate ${role.name}`;
  if (base.length > 0) {
    const place = typeof base.at(-1) === 'string' ? base.with(-1, name) : base;
    return addEntry(session, label, { file, base: place }, naming.reduce(intendedValue, fields));
  }

  const [folder, fileName] = [folderOf(file), safeName(toRoleName(name))];
  const copyFolder = `${folderOf(folder.slice(0, -1))}${fileName}/`;
  const path =
    format.item === 'skill'
      ? copyFolder + SKILL_FILE
      : new UniqueNames(files.keys()).claim(folder + fileName, extensionOf(file));
  if (files.has(path)) throw new Error(`There already is a file ${quote(path)}.`);
  const parts = partsOf(session.state, role).map((part): FileChange => [
    copyFolder + part.file.slice(folder.length),
    files.get(part.file),
  ]);
  session.change({
    label,
    files: [[path, applyToItem(text, role, naming)], ...parts],
    open: documentId(path, 0),
  });
}
