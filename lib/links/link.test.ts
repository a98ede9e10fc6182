import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { serialize } from '@/lib/core/document/serialize';
import { Analysis } from '@/lib/core/language/analysis';
import { filesOf, mplp, ossa, parents } from '@/lib/testing/roles';
import { collectShared } from './collect';
import { decodeLink, encodeLink } from './link';

const shared = { name: 'Tëam', open: 'a.yaml#0', files: [['a.yaml', '\uFEFFkind: Role # é\r\n']] };
const link = encodeLink(shared);

function faultOf(fragment) {
  try {
    decodeLink(fragment);
  } catch (error) {
    return error.fault;
  }
}

function linkHolding(bytes) {
  const data = deflateRawSync(bytes).toString('base64url');
  return `v1.${data}.${createHash('sha256').update(data).digest('hex').slice(0, 8)}`;
}

it('opens a link of version 1', () => {
  expect(
    decodeLink(readFileSync(new URL('fixtures/link-v1.txt', import.meta.url), 'utf8')),
  ).toEqual(shared);
});

it('carries any text', () => {
  const text = fc.string({ unit: 'binary' });
  const property = fc.property(fc.array(fc.tuple(text, text)), (files) => {
    expect(decodeLink(encodeLink({ name: 'n', files })).files).toEqual(files);
  });
  fc.assert(property);
});

it('notices a cut, or a changed character, anywhere', () => {
  for (let at = 3; at < link.length; at++) {
    expect(faultOf(link.slice(0, at))).toBe('cut-off');
    expect(
      faultOf(link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1)),
    ).toMatch(/damaged|cut-off/);
  }
});

it('survives a mail client', () => {
  expect(decodeLink(`#${link.slice(0, 20)}%0A${link.slice(20)}).`)).toEqual(shared);
});

it('names each other fault', () => {
  expect(faultOf('')).toBe('empty');
  expect(faultOf(link.replace('v1', 'v2'))).toBe('newer');
  expect(faultOf(linkHolding('{"name": "n", "files": [[1]]}'))).toBe('damaged');
  expect(faultOf(linkHolding(`{"name": "n", "files": [${'[],'.repeat(150_000)}[]]}`))).toBe(
    'too-many',
  );
  expect(
    faultOf(linkHolding(JSON.stringify({ name: '"[,'.repeat(250_000), files: [] }))),
  ).toBeUndefined();
  expect(faultOf(linkHolding(Buffer.alloc(65 * 2 ** 20, 32)))).toBe('too-large');
});

it('shares a role with what it needs, and not its file’s other roles', () => {
  const needy = ossa(
    'a',
    { extends: parents('base') },
    { mplp: { dependencies: [{ roleId: 'm', dependencyType: 'requires' }] } },
  );
  const both = [ossa('private'), needy].map((role) => serialize(role, 'yaml')).join('---\n');
  const analysis = new Analysis(
    new Map([['both.yaml', both], ...filesOf(ossa('base'), mplp('m'), ossa('other'))]),
  );
  const { shared: collected, roles } = collectShared(analysis, {
    scope: 'role',
    open: 'both.yaml#1',
    name: 'w',
  });

  expect(roles).toEqual(['a', 'base', 'm']);
  expect(JSON.stringify(collected)).not.toContain('private');
  expect(new Analysis(new Map(collected.files)).document(collected.open).name).toBe('a');
});

it.each(['hello', 'very long words', '#heading'])('says that %s is no link', (text) => {
  expect(faultOf(text)).toBe('no-link');
});
