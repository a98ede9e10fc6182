import { folderOf, UniqueNames } from '../document/file-path';
import { commentsIn } from '../document/markdown/read-header';
import { parseFile, syntaxOf, type FileMap } from '../document/parse';
import type { Fix, Problem } from '../document/problem';
import { lineBreakOf } from '../document/scan';
import { serialize } from '../document/serialize';
import { applyEdits, insertAt } from '../document/text-edit';
import { listAt, withValue } from '../document/value';
import { KINDS } from '../kinds/kinds';
import { SILENCED_PATH } from '../kinds/ossa/ossa-kind';
import { applyToItem, type Address } from '../language/edit-item';
import { ALLOWED } from '../resolve/fields';

/** The file that a fix changes or creates, with its new text. `files` must be what was analysed. */
export function fixedFile(
  files: FileMap,
  address: Address,
  fix: Fix,
): [path: string, text: string] {
  const { file, index } = address;
  const text = files.get(file) ?? '';
  if (fix.kind === 'text') return [file, applyEdits(text, fix.edits)];
  if (fix.kind === 'create-role') {
    const path = new UniqueNames(files.keys()).claim(folderOf(file) + fix.name, '.role.yaml');
    const role = KINDS.ossa.starter(fix.name, new Date());
    return [path, serialize(fix.isParent ? withValue(role, ALLOWED.path, []) : role, 'yaml')];
  }
  const fixed = applyToItem(text, address, fix.operations);
  if (address.base) return [file, fixed];

  const syntax = syntaxOf(file);
  const range = parseFile(text, syntax)[index]?.range;

  // A value that is moved or rewritten leaves its comments behind, so they go to the document's top.
  const kept = new Set(commentsIn(fixed));
  const lost = syntax === 'yaml' ? commentsIn(text).filter((comment) => !kept.has(comment)) : [];
  const lines = lost.map((comment) => `# ${comment}${lineBreakOf(text)}`);
  return [file, applyEdits(fixed, [insertAt(range?.start ?? 0, lines.join(''))])];
}

/** Lists a problem's rule among those that its role ignores. */
export function silenceFix(files: FileMap, { file, document, rule }: Problem): Fix {
  const value = parseFile(files.get(file) ?? '', syntaxOf(file))[document]?.value;
  const path = [...SILENCED_PATH, listAt(value, SILENCED_PATH).length];
  return {
    kind: 'edit',
    title: `Silence ${rule}`,
    operations: [{ type: 'set', path, value: rule }],
  };
}
