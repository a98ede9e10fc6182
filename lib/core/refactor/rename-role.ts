import type { Operation } from '../document/edit/operation';
import { extensionOf, folderOf, safeName, stemOf, UniqueNames } from '../document/file-path';
import { textAt } from '../document/value';
import { quote } from '../document/wording';
import { AgentNames, namedOf } from '../language/agent-names';
import type { Analysis, FileChange } from '../language/analysis';
import { documentId } from '../language/document-id';
import { Edits } from '../language/edit-item';
import { renaming, type NewName } from '../language/renaming';
import {
  isRoleDocument,
  itemOf,
  ownNameOf,
  projectOf,
  roleNameOf,
  type RoleDocument,
} from '../language/role-document';
import { sourceOperation } from '../language/source-map';
import { followDependencies, renameMentions } from './follow-rename';
import { followInReceipts, renameInClient } from './rename-in-client';
import { renameItem } from './rename-item';

export interface Renaming {
  changes: FileChange[];
  /** The role's id afterwards. */
  id: string;
}

function manifestOperations(
  document: RoleDocument,
  renamed: RoleDocument,
  name: string,
): Operation[] {
  // A council holds whole copies of its members.
  const uuid = renamed.parts[0]?.path.length === 0 ? renamed.parts[0].uuid : undefined;
  const copies = document.parts.filter((part) => part.uuid === uuid && part.path.length > 0);
  const own = document === renamed ? renaming(document, name, () => undefined) : [];
  const keepsAlias = ({ path }: Operation): boolean =>
    path.at(-1) === 'roleId' && textAt(document.parsed.value, path) !== renamed.name;

  return [
    ...own.filter((operation) => !keepsAlias(operation)),
    ...copies.map(({ path }): Operation => ({ type: 'set', path: [...path, 'name'], value: name })),
  ];
}

/** What each way of naming the role becomes in one document. A plugin's name or a folder before it stays. */
function newNameIn(
  document: RoleDocument,
  renamed: RoleDocument,
  name: string,
  names: AgentNames,
): NewName {
  const ownName = ownNameOf(renamed);
  return (written, isCall) => {
    if (!renamed.native && !document.native) return written === renamed.name ? name : undefined;
    if (!renamed.native && written !== renamed.name) return undefined;
    if (/[*?]/.test(written) || names.idOf(written, namedOf(document)) !== renamed.id)
      return undefined;
    if (!isCall) return name;
    return written.endsWith(ownName) ? written.slice(0, -ownName.length) + name : name;
  };
}

/** A skill and a command are both called as `/name`, so one would hide the other. */
function sharesNames(first: RoleDocument, second: RoleDocument): boolean {
  const isCalled = (document: RoleDocument): boolean =>
    ['skill', 'command'].includes(itemOf(document));
  return (
    first.edition === second.edition ||
    (isCalled(first) &&
      isCalled(second) &&
      projectOf(first) === projectOf(second) &&
      first.native?.format.client === second.native?.format.client)
  );
}

function checkRename(analysis: Analysis, role: RoleDocument, name: string): void {
  const documents = analysis.items();
  const isTaken = role.native
    ? documents.some(
        (other) =>
          other !== role &&
          sharesNames(other, role) &&
          !other.native?.format.isText &&
          ownNameOf(other) === name,
      )
    : documents.some(
        (other) => !other.native && other.names.some((written) => written.name === name),
      );
  if (isTaken)
    throw new Error(`There already is ${role.native ? 'one called' : 'a role'} ${quote(name)}.`);

  const broken = documents.find(
    ({ file, parsed }) =>
      parsed.value === undefined && analysis.text(file).includes(ownNameOf(role)),
  );
  if (broken)
    throw new Error(`${quote(broken.file)} may name it, but does not parse. Fix it first.`);
}

function renameManifestFile(
  analysis: Analysis,
  role: RoleDocument,
  name: string,
  edits: Edits,
): string {
  const isNamedAfterIt = stemOf(role.file).toLowerCase() === role.name.toLowerCase();
  if (!isNamedAfterIt || analysis.documentsOf(role.file).length > 1) return role.file;

  const path = new UniqueNames(analysis.paths()).claim(
    folderOf(role.file) + safeName(name),
    extensionOf(role.file),
  );
  edits.move(role.file, path);
  return path;
}

/** Returns the role's file afterwards. */
function renameAmongRoles(
  analysis: Analysis,
  role: RoleDocument,
  name: string,
  edits: Edits,
): string {
  const documents = analysis.roles();
  const names = new AgentNames(documents.map(namedOf));
  // Where two manifests share a name, references stay with the one that they resolve to.
  const affected = role.native || analysis.named(role.name) === role ? documents : [role];
  for (const document of affected) {
    const references = renaming(
      document,
      roleNameOf(document),
      newNameIn(document, role, name, names),
    );
    edits.apply(
      document,
      references.flatMap((operation) => sourceOperation(document, operation) ?? []),
    );
    if (!document.native) edits.apply(document, manifestOperations(document, role, name));
  }

  followDependencies(analysis, role, name, edits);
  const file = role.native
    ? renameInClient(analysis, role, name, edits)
    : renameManifestFile(analysis, role, name, edits);
  followInReceipts(analysis, role, { name, file }, edits);
  return file;
}

/**
 * Renames an item wherever a field names it, and its file if that is named after it. `mentions` are
 * the keys of the places in prose to change too. Throws if it cannot.
 */
export function renameRole(
  analysis: Analysis,
  id: string,
  name: string,
  mentions: readonly string[] = [],
): Renaming {
  const chosen = analysis.document(id);
  const item = chosen?.generated ? analysis.sourceOf(chosen) : chosen;
  if (!item || item.names.length === 0)
    throw new Error('This role has no name to change. Fix its text first.');
  checkRename(analysis, item, name);

  const rename = (edits: Edits): string =>
    item.native && !isRoleDocument(item)
      ? renameItem(analysis, item, item.native, name, edits)
      : renameAmongRoles(analysis, item, name, edits);
  const newEdits = (): Edits => new Edits((file) => analysis.text(file));
  const edits = newEdits();
  // Mentions of its path need to know where it ends up, which a trial run tells.
  if (mentions.length > 0)
    renameMentions(analysis, item, { name, file: rename(newEdits()), mentions }, edits);
  const file = rename(edits);
  return { changes: edits.changes(), id: documentId(file, file === item.file ? item.index : 0) };
}
