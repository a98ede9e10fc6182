import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import frozen from './fixtures/short-link-v1.json';
import { decodeLink } from './link';
import { shortIdOf, unseal } from './short-link';

const ciphertext = Buffer.from(frozen.ciphertext, 'base64');

it('opens a short link of format 1, also with a sentence’s end stuck to it', () => {
  const long = readFileSync('lib/links/fixtures/link-v1.txt', 'utf8').trim().split('#').at(-1);
  expect(unseal(ciphertext, `#${frozen.key}).`)).toEqual(decodeLink(long));
});

it.each([
  [ciphertext, '', 'no-key'],
  [ciphertext, frozen.key.slice(0, -3), 'cut-off'],
  [ciphertext, 'A'.repeat(43), 'wrong-key'],
  [ciphertext.with(40, ciphertext[40] ^ 1), frozen.key, 'wrong-key'],
  [ciphertext.with(0, 2), frozen.key, 'newer'],
])('says what is wrong in case %#', (bytes, key, fault) => {
  expect(() => unseal(bytes, key)).toThrow(expect.objectContaining({ fault }));
});

it('tells the two kinds of link apart', () => {
  const addresses = [
    'http://a/s/x-1#k',
    'http://a/embed/x-1?from=wiki#k',
    'http://a/embed#v1.a',
    'http://s/share#v1/s/a',
  ];
  expect(addresses.map(shortIdOf)).toEqual(['x-1', 'x-1', undefined, undefined]);
});
