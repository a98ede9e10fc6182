import { applyOperations } from '../../document/edit/edit-document';
import { UniqueNames } from '../../document/file-path';
import { syntaxOf } from '../../document/parse';
import { textAt } from '../../document/value';
import { namesakesAmong, renaming, type NewName } from '../../language/renaming';
import type { RoleSource, RoleSources } from '../../formats/role-source';
import type { Analysis, FileChange } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { matchBy, withoutName, type RolePair } from './pairs';

export interface SourcedRoles {
  analysis: Analysis;
  sources?: RoleSources;
}

type Key = (document: RoleDocument) => string | undefined;

/** Pairs each imported role with the namesake that it most surely is. */
function pairNamesakes(side: SourcedRoles, model: SourcedRoles): RolePair[] {
  const imported = side.analysis.documents().filter(({ file }) => side.sources?.has(file));
  const pairs = imported.map((after): RolePair => ({ after }));
  const waiting = new Set(model.analysis.documents());
  const own = new Set(imported);
  const sourceOf = (role: RoleDocument): RoleSource | undefined =>
    (own.has(role) ? side : model).sources?.get(role.file);
  const wantedName: Key = (role) => sourceOf(role)?.name ?? role.name.replace(/-\d+$/, '');
  const likenesses: Key[] = [
    (role) => sourceOf(role)?.file,
    withoutName,
    ({ parsed }) => textAt(parsed.value, ['spec', 'role']),
    ({ parsed }) => textAt(parsed.value, ['metadata', 'description']),
  ];
  // Of equally good partners, the one that needs no new name goes first.
  const namings: Key[] = [(role) => `${wantedName(role)} ${role.name}`, wantedName];
  for (const likeness of likenesses) {
    for (const naming of namings) {
      const keyOf: Key = (role) => {
        const shared = likeness(role);
        return shared === undefined ? undefined : `${naming(role)}\n${shared}`;
      };
      matchBy(keyOf, pairs, waiting);
    }
  }
  return pairs;
}

function newNames(side: SourcedRoles, model: SourcedRoles): Map<RoleDocument, string> {
  const [documents, pairs] = [side.analysis.documents(), pairNamesakes(side, model)];
  const written = documents.filter(({ file }) => !side.sources?.has(file));
  const taken = new Set(written.map(({ name }) => name));
  const names = new Map<RoleDocument, string>();
  for (const { before, after } of pairs) {
    if (!before || !after || taken.has(before.name)) continue;
    names.set(after, before.name);
    taken.add(before.name);
  }
  const everyName = [...documents, ...model.analysis.documents()].map(({ name }) => name);
  const unused = new UniqueNames(everyName);
  for (const { after } of pairs) {
    if (after && !names.has(after) && taken.has(after.name))
      names.set(after, unused.claim(after.name));
  }
  return new Map([...names].filter(([role, name]) => role.name !== name));
}

/**
 * Import numbers agents of one name in the order of their files, so `a-2` need not be the same
 * agent on two sides. Returns the changes that give `side` the numbers that `model` uses.
 */
export function alignNames(side: SourcedRoles, model: SourcedRoles): FileChange[] {
  const names = newNames(side, model);
  if (names.size === 0) return [];
  const documents = side.analysis.documents();
  const namesakes = namesakesAmong(documents);
  const newName: NewName = (written, isCall) => {
    const [meant] = namesakes(written, isCall);
    return meant && names.get(meant);
  };
  const changes = new Map<string, string>();
  for (const document of documents) {
    const { file, index, name } = document;
    const operations = renaming(document, names.get(document) ?? name, newName);
    if (operations.length === 0) continue;
    const text = changes.get(file) ?? side.analysis.text(file);
    const target = { text, syntax: syntaxOf(file), document: index };
    changes.set(file, applyOperations(target, operations));
  }
  return [...changes];
}
