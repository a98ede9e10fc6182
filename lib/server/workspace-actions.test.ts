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
const exported = async (more, given = files) =>
  (await answerExport({ files: given, options: { ...options, ...more } })).result;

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
])('refuses %j, and says where', async (input, place) => {
  expect(await answerValidate(input)).toEqual({
    ok: false,
    code: 'malformed-request',
    error: expect.stringContaining(place),
  });
});

it('refuses options that it does not know', async () => {
  const { error } = await answerExport({ files, options: { ...options, syntax: 'xml' } });
  expect(error).toContain('options.syntax');
});

it('validates', async () => {
  expect((await answerValidate({ files })).result).toMatchObject({
    valid: false,
    errors: [{ rule: 'extends/missing-parent' }],
  });
});

it('flattens the roles that it can, and never one without its parent', async () => {
  const { download, refused } = await exported({
    flatten: true,
    syntax: 'json',
    packaging: 'file',
  });
  expect(JSON.parse(strFromU8(download.bytes)).map(({ spec }) => spec)).toEqual(
    Array(2).fill({ tools: { denied: ['Bash'] } }),
  );
  expect(refused).toEqual([{ role: 'orphan', reason: expect.stringContaining('`gone`') }]);
});

it('zips text as written, under paths that stay inside', async () => {
  const text = '\uFEFF# broken\r\nkind: [';
  const { download } = await exported({}, [['../../up.yaml', text]]);
  const zip = unzipSync(download.bytes);
  expect(Object.entries(zip).map(([path, bytes]) => [path, Buffer.from(bytes).toString()])).toEqual(
    [['up.yaml', text]],
  );
});

it('counts a text as often as the request names it', async () => {
  const text = 'x'.repeat(600_000);
  const repeated = ['a', 'b'].map((path) => [path, text]);
  expect((await answerValidate({ files: repeated })).error).toContain('limit of 1 MiB');
});
