import { safeName } from '../document/file-path';
import { groupBy } from '../document/grouping';
import { readSource } from '../document/source';
import { applyEdits } from '../document/text-edit';
import { textAt, valueAt } from '../document/value';
import { escapeRegExp, quote } from '../document/wording';
import type { Rename } from '../formats/format';
import type { Need } from '../formats/items/need';
import { listedPlaces } from '../formats/items/plugins';
import { SKILL_FILE } from '../formats/items/skills';
import { Analysis } from '../language/analysis';
import { parseDocumentId } from '../language/document-id';
import { addressOf, applyToFile, Edits, fieldsAt } from '../language/edit-item';
import { proseMentions, type ProseMention } from '../language/prose/prose-mentions';
import type { RoleDocument } from '../language/role-document';
import { withName } from '../language/set-up/with-name';

// What else changes when an item gets another name: the fields that name it, and its files' paths.

/** A plugin's name or a subfolder before a name stays. */
export function lastPart(name: string): string {
  return name.slice(Math.max(name.lastIndexOf(':'), name.lastIndexOf('/')) + 1);
}

/** Changes the name in the field or the key that a dependency is written in. */
export function renameIn(
  edits: Edits,
  document: RoleDocument,
  { path, onKey }: Pick<Need, 'path' | 'onKey'>,
  change: (text: string) => string,
): void {
  const fields = fieldsAt(edits.text(document.file), addressOf(document));
  const written =
    onKey && valueAt(fields, path) !== undefined ? String(path.at(-1)) : textAt(fields, path);
  const value = written === undefined ? undefined : change(written);
  if (value === undefined || value === written) return;
  edits.apply(document, [
    onKey ? { type: 'rename', path, key: value } : { type: 'set', path, value },
  ]);
}

/** Handoffs and delegations are left to the rename of roles, which knows their spellings. */
export function followDependencies(
  analysis: Analysis,
  renamed: RoleDocument,
  name: string,
  edits: Edits,
): void {
  for (const document of analysis.items()) {
    for (const dependency of analysis.factsOf(document).dependencies) {
      const { to, type, wants, target } = dependency;
      if (to !== renamed.id || type === 'delegates' || type === 'handoff' || wants === 'file')
        continue;
      if (wants === 'plugin')
        renameIn(
          edits,
          document,
          { ...dependency, path: dependency.path.with(-1, 'name') },
          () => name,
        );
      else
        renameIn(edits, document, dependency, (text) =>
          withName(text, wants, lastPart(target), name),
        );
    }
  }
}

/** A path as it is written, after the file or the folder that it leads to has moved. */
export function movedPath(written: string, from: string, to: string): string {
  const [before, after] = [from.split('/'), to.split('/')];
  const changed = before.findIndex((step, index) => step !== after[index]);
  const steps = written.split('/');
  const isIt = (step: string): boolean => step.replace(/^@|^\{file:|\}$/g, '') === before[changed];
  const place = steps.findLastIndex(isIt);
  if (place < 0) return written;
  return steps
    .with(place, steps[place]?.replace(before[changed] ?? '', () => after[changed] ?? '') ?? '')
    .join('/');
}

/** Matches a path, but not inside a longer name such as `old-guard.sh` or `guard.sh.bak`. */
function wholePath(path: string): RegExp {
  return new RegExp(`(?<![\\w-])${escapeRegExp(path)}(?![\\w/-]|\\.\\w)`, 'g');
}

/** A plugin that lists its items' files or folders would lose one that moves. */
function followInPlugin(
  analysis: Analysis,
  document: RoleDocument,
  moves: ReadonlyMap<string, string>,
  edits: Edits,
): void {
  const { native, read, file } = document;
  if (native?.format.item !== 'plugin') return;
  for (const { path, target } of listedPlaces(read, native.context)) {
    const from = analysis.fileAt(target, file) ?? analysis.fileAt(`${target}/${SKILL_FILE}`, file);
    const to = moves.get(from ?? '');
    if (from !== undefined && to !== undefined)
      renameIn(edits, document, { path }, (written) => movedPath(written, from, to));
  }
}

/** Moves files, and corrects the imports and the commands that name them. */
export function moveFiles(
  analysis: Analysis,
  moves: ReadonlyMap<string, string>,
  edits: Edits,
): void {
  const taken = [...moves].find(([from, to]) => from !== to && analysis.has(to));
  if (taken) throw new Error(`There already is a file ${quote(taken[1])}.`);

  for (const document of analysis.items()) {
    for (const dependency of analysis.factsOf(document).dependencies) {
      const { to = '', excerpt, wants, isPattern } = dependency;
      const from = parseDocumentId(to).file;
      const target = moves.get(from);
      if (target === undefined || wants !== 'file' || isPattern) continue;
      const correct = (written: string): string => movedPath(written, from, target);
      if (excerpt === undefined) renameIn(edits, document, dependency, correct);
      else edits.set(document.file, edits.text(document.file).replace(wholePath(excerpt), correct));
    }
    followInPlugin(analysis, document, moves, edits);
  }
  for (const [from, to] of moves) if (from !== to) edits.move(from, to);
}

/** The files of the folders that are named after an item, each with its path under the new name. */
export function folderMoves(
  analysis: Analysis,
  { native, file }: RoleDocument,
  from: string,
  to: string,
): Map<string, string> {
  const foldersOf = (name: string): string[] =>
    (native && native.format.foldersOf?.(name, native.context)) ?? [];
  const targets = foldersOf(safeName(to));
  const moves = new Map<string, string>();
  foldersOf(from).forEach((folder, index) => {
    const stuck = analysis.surveyOf(file)?.unopened?.find((path) => path.startsWith(folder));
    if (stuck !== undefined)
      throw new Error(
        `Its folder holds ${quote(stuck)}, which is not text and cannot be moved from here. Rename the folder on disk first.`,
      );
    for (const other of analysis.paths()) {
      const { root, path } = analysis.placeOf(other);
      if (root !== native?.root || !path.startsWith(folder)) continue;
      moves.set(
        other,
        other.slice(0, -path.length) + (targets[index] ?? folder) + path.slice(folder.length),
      );
    }
  });
  return moves;
}

/** Names a mention among those that were offered. */
export function mentionKey({ file, start }: ProseMention): string {
  return `${start} ${file}`;
}

/** Changes the chosen mentions. It must come before any other edit, while their offsets hold. */
export function renameMentions(
  analysis: Analysis,
  renamed: RoleDocument,
  { name, file: newFile, mentions }: { name: string; file: string; mentions: readonly string[] },
  edits: Edits,
): void {
  const chosen = mentions.length === 0 ? [] : proseMentions(analysis, renamed.id);
  const byFile = groupBy(chosen, (mention) =>
    mention.to === renamed.id && mentions.includes(mentionKey(mention)) ? mention.file : undefined,
  );
  for (const [file, places] of byFile) {
    const text = edits.text(file);
    const changes = places.map(({ start, end, isPath }) => {
      const written = text.slice(start, end);
      const kept = written.includes(' ')
        ? ''
        : written.slice(0, written.length - lastPart(written).length);
      return { start, end, text: isPath ? movedPath(written, renamed.file, newFile) : kept + name };
    });
    edits.set(file, applyEdits(text, changes));
  }
}

/** What only the item's own client knows to name it. */
export function followInNeighbours(
  analysis: Analysis,
  { native, file }: RoleDocument,
  rename: Rename,
  edits: Edits,
): void {
  for (const edit of (native && native.format.followRename?.(rename, native.context)) ?? []) {
    const other = analysis.fileAt(edit.path, file);
    if (other === undefined) continue;
    // What belongs to an item of that file has been renamed with the item's references already.
    const { fields } = readSource(other, edits.text(other));
    const left = edit.operations.filter(
      (operation) => valueAt(fields, operation.path) !== undefined,
    );
    edits.set(other, applyToFile(other, edits.text(other), left));
  }
}
