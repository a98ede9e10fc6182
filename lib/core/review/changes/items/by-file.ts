// The designer accepts or reverts what is no role file by file, since hooks and settings share one.
import { groupBy } from '../../../document/grouping';
import { quote } from '../../../document/wording';
import { parseDocumentId } from '../../../language/document-id';
import type { RoleDifference } from '../compare';
import type { ItemDifference } from './compare-items';

const FILES = '\0';

/** The files of a difference that `byFile` made: the later one, and for a move the earlier. */
export function filesOfKey(key: string): string[] {
  return key.startsWith(FILES) ? key.split(FILES).slice(1) : [];
}

export function byFile(items: readonly ItemDifference[]): RoleDifference[] {
  const keyOf = ({ afterId, beforeId }: ItemDifference): string => {
    const files = [afterId, beforeId].flatMap((id) =>
      id === undefined ? [] : parseDocumentId(id).file,
    );
    return FILES + [...new Set(files)].join(FILES);
  };
  return [...groupBy(items, keyOf)].flatMap(([key, [first, ...others]]) => {
    if (!first || others.length === 0) return first ? { ...first, key } : [];
    const all = [first, ...others];
    const changes = all.flatMap(({ name, file, changes: own }) =>
      own.map((change) =>
        name === file ? change : { ...change, detail: `${quote(name)}: ${change.detail}` },
      ),
    );
    const status = all.every((item) => item.status === first.status) ? first.status : 'changed';
    return {
      ...first,
      key,
      name: first.file,
      status,
      changes: changes.sort((a, b) => Number(b.widened) - Number(a.widened)),
    };
  });
}
