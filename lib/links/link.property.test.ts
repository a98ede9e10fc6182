import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeLink, LinkError, packedOf, unpack } from './link';

const packed = packedOf(encodeLink({ name: 'n', files: [['a.yaml', 'kind: Role\n'.repeat(9)]] }));

const spoilt = fc
  .array(fc.tuple(fc.nat(packed.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 })
  .map((changes) => changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), packed));

it('gives roles or a fault of its own, whatever bytes lie behind a correct checksum', () => {
  const property = fc.property(fc.oneof(spoilt, fc.uint8Array({ maxLength: 200 })), (bytes) => {
    let outcome;
    try {
      outcome = unpack(bytes).files;
    } catch (error) {
      outcome = error;
    }
    expect(outcome instanceof LinkError || Array.isArray(outcome)).toBe(true);
  });
  fc.assert(property, { numRuns: 500 });
});
