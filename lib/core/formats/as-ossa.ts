import { isMap, type Value } from '../document/value';
import type { KindId } from '../kinds/kind';
import { spriteToOssa } from './iris/to-ossa';
import { mplpToOssa } from './mplp/to-ossa';

/** A role of any kind, in OSSA's terms. */
export function asOssa(value: Value, kind: KindId | undefined): Value {
  if (!isMap(value)) return value;
  if (kind === 'sprite') return spriteToOssa(value);
  return kind === 'mplp' ? mplpToOssa(value) : value;
}
