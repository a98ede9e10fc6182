import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { filesOf, ossa, parents } from '@/lib/testing/roles';
import { answerExport, answerValidate } from './workspace-actions';

const files = [
  ...filesOf(
    ossa('base', { tools: { denied: ['Bash'] } }),
    ossa('kid', { extends: parents('base') }),
    ossa('orphan', { extends: parents('gone') }),
  ),
];
const options = { syntax: 'yaml', flatten: false, packaging: 'zip', name: 'team' };
const exported = (more, given = files) =>
  answerExport({ files: given, options: { ...options, ...more } }).result;

it.each([
  [null, 'the top level'],
  [{ files: [['a.yaml', 1]] }, 'files.0.1'],
  [
    {
      files: [
        ['a', ''],
        ['a', ''],
      ],
    },
    'repeated',
  ],
])('refuses %j, and says where', (input, place) => {
  expect(answerValidate(input)).toEqual({ ok: false, error: expect.stringContaining(place) });
});

it('refuses options that it does not know', () => {
  expect(answerExport({ files, options: { ...options, syntax: 'xml' } }).error).toContain(
    'options.syntax',
  );
});

it('validates', () => {
  expect(answerValidate({ files }).result).toMatchObject({
    valid: false,
    errors: [{ rule: 'extends/missing-parent' }],
  });
});

it('flattens the roles that it can, and never one without its parent', () => {
  const { download, refused } = exported({ flatten: true, syntax: 'json', packaging: 'file' });
  expect(JSON.parse(strFromU8(download.bytes)).map(({ spec }) => spec)).toEqual(
    Array(2).fill({ tools: { denied: ['Bash'] } }),
  );
  expect(refused).toEqual([{ role: 'orphan', reason: expect.stringContaining('`gone`') }]);
});

it('zips text as written, under paths that stay inside', () => {
  const text = '\uFEFF# broken\r\nkind: [';
  const zip = unzipSync(exported({}, [['../../up.yaml', text]]).download.bytes);
  expect(Object.entries(zip).map(([path, bytes]) => [path, Buffer.from(bytes).toString()])).toEqual(
    [['up.yaml', text]],
  );
});
