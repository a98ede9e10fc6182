import { removeFromFlow } from '../edit/flow';
import { lineEnd, lineStart, nextLineStart, previousLineEnd } from '../scan';
import { applyEdits, type Range, type TextEdit } from '../text-edit';
import { entriesAlong } from '../tree';
import { startsWithPath, type Path } from '../value';
import { bracesOf, sourceOfLayout } from './add';
import { layoutOf } from './layout';

function eraseLines(text: string, { start, end }: Range): TextEdit {
  if (lineEnd(text, end) === text.length) {
    return { start: previousLineEnd(text, start), end: text.length, text: '' };
  }
  return { start: lineStart(text, start), end: nextLineStart(text, end), text: '' };
}

/** The blank line that sets a table off goes with it. */
function eraseTable(text: string, { start, end }: Range): TextEdit {
  const above = previousLineEnd(text, start);
  return eraseLines(text, { start: lineStart(text, above) === above ? above : start, end });
}

/** The file without anything that is written at `path` or inside it. */
export function erase(text: string, path: Path): string {
  const layout = layoutOf(text);
  const source = sourceOfLayout(layout);
  const entries = entriesAlong(layout.root, path);
  if (entries.length < path.length) return text;
  const [parent, entry] = entries.slice(-2);
  if (parent?.node.type === 'list' && parent.node.flow && entry) {
    return applyEdits(text, removeFromFlow(source, parent.node, entry));
  }

  const edits: TextEdit[] = [];
  for (const scope of layout.scopes) {
    if (startsWithPath(scope.path, path)) {
      if (scope.kind === 'table') edits.push(eraseTable(text, scope));
      continue;
    }
    for (const pair of scope.pairs.filter((each) => startsWithPath(each.path, path))) {
      if (scope.kind === 'inline') {
        // Dotted keys in braces share their commas, so they go one at a time.
        return erase(applyEdits(text, removeFromFlow(source, bracesOf(scope), pair)), path);
      }
      edits.push(eraseLines(text, pair));
    }
  }
  return applyEdits(text, edits);
}
