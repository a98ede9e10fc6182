import { applyOperations } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { extensionOf, folderOf, safeName, stemOf, UniqueNames } from '../document/file-path';
import { syntaxOf } from '../document/parse';
import { textAt } from '../document/value';
import { quote } from '../document/wording';
import type { Analysis, FileChange } from '../language/analysis';
import { renaming, type NewName } from '../language/renaming';
import { documentId } from '../language/document-id';
import type { RoleDocument } from '../language/role-document';

export interface Renaming {
  changes: FileChange[];
  /** The role's id afterwards. */
  id: string;
}

function operationsIn(document: RoleDocument, renamed: RoleDocument, name: string): Operation[] {
  // A council holds whole copies of its members.
  const uuid = renamed.parts[0]?.path.length === 0 ? renamed.parts[0].uuid : undefined;
  const copies = document.parts.filter((part) => part.uuid === uuid && part.path.length > 0);
  const ownName = document === renamed ? name : document.name;
  const newName: NewName = (written) => (written === renamed.name ? name : undefined);
  const keepsAlias = ({ path }: Operation): boolean =>
    path.at(-1) === 'roleId' && textAt(document.parsed.value, path) !== renamed.name;
  return [
    ...renaming(document, ownName, newName).filter((operation) => !keepsAlias(operation)),
    ...copies.map(({ path }): Operation => ({ type: 'set', path: [...path, 'name'], value: name })),
  ];
}

/** Renames a role wherever it is named, and its file if that is named after it. Throws if it cannot. */
export function renameRole(analysis: Analysis, id: string, name: string): Renaming {
  const [role, documents] = [analysis.document(id), analysis.documents()];
  if (!role || role.names.length === 0)
    throw new Error('This role has no name to change. Mend its text first.');
  if (analysis.named(name)) throw new Error(`There already is a role ${quote(name)}.`);
  const broken = documents.find(
    ({ file, parsed }) => parsed.value === undefined && analysis.text(file).includes(role.name),
  );
  if (broken)
    throw new Error(`${quote(broken.file)} may name this role, but does not parse. Mend it first.`);

  // Where two roles share a name, references stay with the one that they resolve to.
  const affected = analysis.named(role.name) === role ? documents : [role];
  const changes = new Map<string, string | undefined>();
  for (const document of affected) {
    const { file, index } = document;
    const operations = operationsIn(document, role, name);
    const target = {
      text: changes.get(file) ?? analysis.text(file),
      syntax: syntaxOf(file),
      document: index,
    };
    if (operations.length > 0) changes.set(file, applyOperations(target, operations));
  }
  if (
    stemOf(role.file).toLowerCase() !== role.name.toLowerCase() ||
    analysis.documentsOf(role.file).length > 1
  )
    return { changes: [...changes], id };

  const path = new UniqueNames(documents.map(({ file }) => file)).claim(
    folderOf(role.file) + safeName(name),
    extensionOf(role.file),
  );
  changes.set(path, changes.get(role.file)).set(role.file, undefined);
  return { changes: [...changes], id: documentId(path, 0) };
}
