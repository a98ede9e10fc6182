import { isMap, type Value, type ValueMap } from '../document/value';
import type { DocumentKind, ManifestId } from '../kinds/kind';
import { spriteToOssa } from './iris/to-ossa';
import { mplpToOssa } from './mplp/to-ossa';

const CONVERTERS: Partial<Record<ManifestId, (value: ValueMap) => Value>> = {
  sprite: spriteToOssa,
  mplp: mplpToOssa,
};

/** A role of any kind, in OSSA's terms. */
export function asOssa(value: Value, kind: DocumentKind | undefined): Value {
  const convert = kind && CONVERTERS[kind.model];
  return convert && isMap(value) ? convert(value) : value;
}
