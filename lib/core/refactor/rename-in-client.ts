import { baseName, extensionOf, folderOf, safeName, stemOf } from '../document/file-path';
import { valueAt } from '../document/value';
import { quote } from '../document/wording';
import { whyNameIsFixed } from '../formats/format';
import { toRoleName } from '../formats/role-name';
import type { Analysis } from '../language/analysis';
import { Edits } from '../language/edit-item';
import { contentAt, replaceReceipt } from '../language/receipt-edits';
import { ownNameOf, roleNameOf, type RoleDocument } from '../language/role-document';
import { fingerprint, slotOfEntry } from '../receipts/slots';
import { folderMoves, followInNeighbours, moveFiles } from './follow-rename';

function newPath(
  analysis: Analysis,
  document: RoleDocument,
  name: string,
  hasNameField: boolean,
): string {
  const { file } = document;
  const isNamedAfterIt = toRoleName(stemOf(file)) === roleNameOf(document);
  if (hasNameField && !isNamedAfterIt) return file;

  const path =
    folderOf(file) + safeName(hasNameField ? toRoleName(name) : name) + extensionOf(file);
  if (path === file || !analysis.has(path)) return path;
  if (hasNameField) return file;
  throw new Error(`Its name is that of its file, and there already is a file ${quote(path)}.`);
}

/** Gives the item of a client's file another name, wherever that client takes it from. Returns its file. */
export function renameInClient(
  analysis: Analysis,
  document: RoleDocument,
  name: string,
  edits: Edits,
): string {
  const { file, native, parsed } = document;
  if (!native) return file;
  const { format, context } = native;
  if (format.fileName !== undefined) throw new Error(whyNameIsFixed(format));

  const [namePath] = format.namePaths;
  const isKey = typeof context.base.at(-1) === 'string';
  const hasNameField = !isKey && valueAt(parsed.value, namePath) !== undefined;
  if (hasNameField) edits.apply(document, [{ type: 'set', path: namePath, value: name }]);
  if (isKey) edits.apply(document, [{ type: 'rename', path: [], key: name }]);

  const path = context.base.length > 0 ? file : newPath(analysis, document, name, hasNameField);
  const moves = folderMoves(analysis, document, ownNameOf(document), name);
  moveFiles(analysis, moves.set(file, path), edits);

  const to = document.name.slice(0, -ownNameOf(document).length) + name;
  followInNeighbours(analysis, document, { from: document.name, to, path }, edits);
  return path;
}

/** What was generated from a renamed role goes on belonging to it, and takes its name if it had it. */
export function followInReceipts(
  analysis: Analysis,
  role: RoleDocument,
  renamed: { name: string; file: string },
  edits: Edits,
): void {
  for (const output of analysis
    .withGenerated()
    .filter((document) => analysis.sourceOf(document) === role)) {
    const { generated, native } = output;
    if (!generated || !native) continue;

    const takesName = ownNameOf(output) === role.name && !generated.isEdited;
    const file = takesName ? renameInClient(analysis, output, renamed.name, edits) : output.file;
    const base =
      takesName && typeof native.context.base.at(-1) === 'string'
        ? native.context.base.with(-1, renamed.name)
        : native.context.base;
    const content = contentAt(file, edits.text(file), base);
    replaceReceipt(edits, generated, {
      path: file.slice(generated.project.length),
      slot: slotOfEntry(base, content, native.format.namePaths[0]),
      role: toRoleName(renamed.name),
      source: folderOf(generated.receipt.source ?? '') + baseName(renamed.file),
      ...(takesName && { fingerprint: fingerprint(content) }),
    });
  }
}
