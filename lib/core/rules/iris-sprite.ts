import type { Finding } from '../document/problem';
import { isMap, textAt, valueAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { fingerprintOf } from '../kinds/iris/fingerprint';
import { isSprite, type ManifestKind } from '../kinds/kind';
import { setFix } from '../schema/type-finding';
import { repeatsIn } from './repeats';
import type { DocumentRule } from './rule';

function spritePaths(value: Value, kind: Pick<ManifestKind, 'parts'>): Path[] {
  return (kind.parts?.(value) ?? []).filter(isSprite).map(({ path }) => path);
}

/** The schema compares whole entries, so it lets two capabilities of one name through. */
export const repeatedCapability: DocumentRule = (value, kind) =>
  spritePaths(value, kind).flatMap((sprite) =>
    repeatsIn(value, [...sprite, 'capabilities'], 'name').map(({ path, text }): Finding => ({
      rule: 'iris/repeated-capability',
      severity: 'error',
      path,
      message: `Another capability is also called ${quote(text)}, so a step could mean either. Rename or remove one.`,
    })),
  );

/** It judges the document as written, since that is what others will hash. */
export const staleFingerprint: DocumentRule = (_, kind, written) =>
  spritePaths(written, kind).flatMap((place): Finding[] => {
    const sprite = valueAt(written, place);
    if (!isMap(sprite)) return [];
    const path = [...place, 'fingerprint'];
    const { type, hash } = fingerprintOf(sprite);
    if (!isMap(sprite.fingerprint) || sprite.fingerprint.type === undefined) {
      const message =
        'This sprite needs a `fingerprint` with a `type` and a `hash`. It can be computed.';
      const fix = setFix('Compute the fingerprint', path, { type, hash });
      return [{ rule: 'iris/no-fingerprint', severity: 'error', path, message, fix }];
    }
    if (textAt(sprite, ['fingerprint', 'hash']) === hash) return [];
    const message =
      'The fingerprint does not match: the sprite changed since it was computed, or another tool hashed it differently.';
    const fix = setFix('Update the fingerprint', [...path, 'hash'], hash);
    return [
      {
        rule: 'iris/fingerprint-mismatch',
        severity: 'warning',
        path: [...path, 'hash'],
        message,
        fix,
      },
    ];
  });
