import { extensionOf, folderOf, safeName } from '../document/file-path';
import { valueAt } from '../document/value';
import { quote } from '../document/wording';
import { whyNameIsFixed, type ClientFormat } from '../formats/format';
import { skillFolderOf } from '../formats/items/skills';
import { Analysis } from '../language/analysis';
import { Edits } from '../language/edit-item';
import type { Native, RoleDocument } from '../language/role-document';
import { withName } from '../language/set-up/with-name';
import {
  folderMoves,
  followDependencies,
  followInNeighbours,
  moveFiles,
  renameIn,
} from './follow-rename';

function movesOf(
  analysis: Analysis,
  item: RoleDocument,
  { format, context }: Native,
  name: string,
): Map<string, string> {
  const { file } = item;
  if (format.item === 'skill')
    return folderMoves(analysis, item, skillFolderOf(context.source.path), name);
  if (format.isText) return new Map([[file, folderOf(file) + safeName(name)]]);
  const isNamedByFile = format.item === 'command' && context.base.length === 0;
  return new Map(
    isNamedByFile ? [[file, folderOf(file) + safeName(name) + extensionOf(file)]] : [],
  );
}

/** `plugin:agent` and `plugin:skill`, wherever a field says so. */
function followPluginName(analysis: Analysis, from: string, to: string, edits: Edits): void {
  for (const document of analysis.items()) {
    for (const dependency of analysis.factsOf(document).dependencies) {
      const { wants, target } = dependency;
      if (!target.startsWith(`${from}:`)) continue;
      renameIn(edits, document, dependency, (text) =>
        withName(text, wants, target, to + target.slice(from.length)),
      );
    }
  }
}

/** Such a name also stands in rules, paths and commands, as in `mcp__NAME__query` or `/NAME`. */
function checkName({ item, isText, noun }: ClientFormat, name: string): void {
  const isFit = item === 'server' ? /^[\w-]+$/ : /^[\p{L}\d_][\p{L}\p{M}\d_.-]*$/u;
  if (!isText && !isFit.test(name))
    throw new Error(`${quote(name)} is no name for a ${noun}. Use letters, digits and hyphens.`);
}

/** Renames a skill, a command, a server, a plugin or a file. Returns its file afterwards. */
export function renameItem(
  analysis: Analysis,
  item: RoleDocument,
  native: Native,
  name: string,
  edits: Edits,
): string {
  const { format, context } = native;
  const fault = whyNameIsFixed(format);
  if (fault !== undefined) throw new Error(fault);
  checkName(format, name);

  followDependencies(analysis, item, name, edits);
  if (format.item === 'plugin' && !format.isText)
    followPluginName(analysis, item.name, name, edits);
  if (context.base.length > 0) edits.apply(item, [{ type: 'rename', path: [], key: name }]);
  else if (valueAt(item.read, ['name']) !== undefined)
    edits.apply(item, [{ type: 'set', path: ['name'], value: name }]);
  followInNeighbours(analysis, item, { from: item.name, to: name, path: item.file }, edits);

  const moves = movesOf(analysis, item, native, name);
  moveFiles(analysis, moves, edits);
  return moves.get(item.file) ?? item.file;
}
