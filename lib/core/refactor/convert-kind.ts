import { formatPath, isMap, sameValue, valueAt, type Value } from '../document/value';
import { joinWords, quote } from '../document/wording';
import { asOssa } from '../formats/as-ossa';
import { ossaToMplp } from '../formats/mplp/from-ossa';
import { isFrozenMplp, mplpToOssa } from '../formats/mplp/to-ossa';
import type { ManifestId } from '../kinds/kind';
import { KINDS } from '../kinds/kinds';
import { leavesOf } from '../resolve/merge';

/** The same role in the other format. Throws, naming the fields, if anything would be lost. */
export function convertKind(value: Value, from: ManifestId): Value {
  if (!KINDS[from].hasLineage) return asOssa(value, KINDS[from]);
  const converted = ossaToMplp(value);
  if (isFrozenMplp(converted))
    throw new Error('This role is in MPLP’s frozen format, which the designer edits as OSSA only.');

  const back = mplpToOssa(converted);
  const lost = leavesOf({ id: '', name: '', value }, [])
    .filter(
      ({ origin, value: leaf }) => !isMap(leaf) && !sameValue(valueAt(back, origin.path), leaf),
    )
    .map(({ origin }) => quote(formatPath(origin.path).slice(2)));
  if (lost.length > 0)
    throw new Error(
      `MPLP has no place for ${joinWords(lost.slice(0, 5))}, so the role was left as it is.`,
    );
  return converted;
}
