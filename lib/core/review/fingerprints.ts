import { textAt, valueAt, type Path } from '../document/value';
import { fingerprintOf, type Algorithm, type Fingerprint } from '../kinds/iris/fingerprint';
import { isSprite } from '../kinds/kind';
import type { RoleDocument } from '../language/role-document';

export interface SpriteFingerprint extends Fingerprint {
  name: string;
  /** Where the sprite stands in its document. */
  path: Path;
  /** Whether the stored fingerprint is right, by its own algorithm. */
  matches: boolean;
}

/** For a sprite, or each member of a council. Without `algorithm`, by the one that it names. */
export function fingerprintsIn(
  { parts, parsed }: RoleDocument,
  algorithm?: Algorithm,
): SpriteFingerprint[] {
  return parts.filter(isSprite).flatMap(({ name, path }) => {
    const sprite = valueAt(parsed.value, path);
    if (sprite === undefined) return [];
    const matches = textAt(sprite, ['fingerprint', 'hash']) === fingerprintOf(sprite).hash;
    return { name, path, ...fingerprintOf(sprite, algorithm), matches };
  });
}
