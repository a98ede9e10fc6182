import { readFileSync } from 'node:fs';
import { expect, test as base } from 'vitest';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import * as cases from '@/lib/testing/limit-cases';
import { freshDatabase, startServer } from '@/lib/testing/server';

const MIB = 2 ** 20;

/** Tests whose server has these settings, and a small heap of its own. */
const servedWith = (settings) =>
  base.extend({
    origin: [
      async ({}, provide) => {
        const cleanUps = [];
        const { env } = await freshDatabase('sqlite', (cleanUp) => cleanUps.push(cleanUp));
        const heap = { NODE_OPTIONS: '--max-old-space-size=128' };
        const { origin, stop } = await startServer({ ...env, ...heap, ...settings });
        await provide(origin);
        await stop();
        for (const cleanUp of cleanUps) cleanUp();
      },
      { scope: 'file' },
    ],
  });

async function post(origin, path, body, more) {
  const response = await fetch(`${origin}/api/v1/${path}`, { method: 'POST', body, ...more });
  return { status: response.status, ...(await response.json()) };
}

function callApi(origin, path, files, options) {
  const listed = files.map(([path, text]) => ({ path, text }));
  return post(origin, path, JSON.stringify({ files: listed, ...options }));
}

/** As the page calls it. Gives the answer in React's encoding. */
async function callAction(origin, name, input) {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  const id = Object.keys(node).find((key) => JSON.stringify(node[key]).includes(`"${name}"`));
  const request = { method: 'POST', headers: { 'Next-Action': id }, body: JSON.stringify([input]) };
  return (await fetch(origin, request)).text();
}

const EVERYWHERE = { targets: TARGET_IDS, allowWidening: true };

// No test may depend on how fast the machine is, so this server has no deadline to speak of.
const test = servedWith({ ROLESMITH_WORK_MS: '3600000' });

// Each is what is sent, and the limit that it passes, if any.
const LIGHT = [
  ['200 aliases', cases.aliases(200)],
  ['201 aliases', cases.aliases(201), '200 aliases'],
  ['an alias bomb', cases.aliasBomb(), '1 MiB'],
  ['64 levels', cases.nested(64)],
  ['65 levels', cases.nested(65), '64 levels'],
  ['200,000 levels', cases.nested(200_000), '64 levels'],
  ['a chain of 200', cases.chain(200)],
  ['a chain of 201', cases.chain(201), '200 roles'],
  ['a ladder of 50 diamonds', cases.ladder(50)],
  ['globs that backtrack', cases.backtrackingGlobs()],
  ['binary text', cases.binary()],
  ['200 problems', cases.missingParents(200)],
  ['201 problems', cases.missingParents(201), '200 that are listed'],
];

// An action has a deadline that no setting lengthens, and takes no more than 1 MiB.
const HEAVY = [
  ['a document of 1 MiB', cases.sized(MIB)],
  ['a document of a byte more', cases.sized(MIB + 1), '1 MiB'],
  ['50,000 keys', cases.keys(50_000)],
  ['a ladder of 6,000 roles', cases.ladder(3000), '200 roles'],
  ['20,000 documents', cases.documents(19_999)],
  ['20,001 documents', cases.documents(20_000), '20,000 documents'],
];

function expectReport(text, limit) {
  expect(text.includes('no role `nobody`'), 'The other file is checked').toBe(true);
  const named = /limit of [^".]+/.exec(text)?.[0];
  expect(named).toEqual(limit && expect.stringContaining(limit));
}

for (const [title, files, limit] of [...LIGHT, ...HEAVY]) {
  test(`the API answers for ${title}`, async ({ origin }) => {
    const report = await callApi(origin, 'validate', [cases.ORPHAN, ...files]);
    expectReport(JSON.stringify(report), limit);
  });
}

for (const [title, files, limit] of LIGHT) {
  test(`an action answers for ${title}`, async ({ origin }) => {
    const input = { files: [cases.ORPHAN, ...files] };
    expectReport(await callAction(origin, 'validateWorkspace', input), limit);
  });
}

test('a request with too much in it is refused by name', async ({ origin }) => {
  for (const [files, ofApi, ofAction] of [
    [cases.emptyFiles(20_001), '20,000 documents', '20,000 documents'],
    [cases.sized(20 * MIB), '2 MiB', '1 MiB'],
  ]) {
    expect((await callApi(origin, 'validate', files)).message).toContain(`limit of ${ofApi}`);
    const answer = await callAction(origin, 'validateWorkspace', { files });
    expect(answer).toContain(`limit of ${ofAction}`);
  }
});

test('a short link may have 8 MiB, whether or not its length is announced', async ({ origin }) => {
  const refusal = { status: 413, message: expect.stringContaining('limit of 8 MiB') };
  for (const [bytes, answer] of [
    [8 * MIB, { status: 201 }],
    [8 * MIB + 1, refusal],
    [64 * MIB, refusal],
  ]) {
    const body = new Blob([new Uint8Array(bytes)]);
    expect(await post(origin, 'links', body)).toMatchObject(answer);
    expect(await post(origin, 'links', body.stream(), { duplex: 'half' })).toMatchObject(answer);
  }
});

const cramped = servedWith({ ROLESMITH_WORK_MS: '3600000', ROLESMITH_WORK_MEMORY_MB: '96' });

cramped('others are answered while an export runs out of memory', async ({ origin }) => {
  const small = () => callApi(origin, 'validate', [cases.role('a')]);
  await small();
  let isPending = true;
  const heavy = callApi(origin, 'export', cases.heirs(2000), EVERYWHERE).finally(
    () => (isPending = false),
  );
  // Several rounds, so that the export has surely arrived before the last.
  for (let round = 0; round < 3; round++) {
    expect((await fetch(`${origin}/api/health`)).status).toBe(200);
    expect(await small()).toMatchObject({ valid: true });
  }
  expect(isPending).toBe(true);
  expect(await heavy).toMatchObject({
    status: 413,
    error: 'too-much-work',
    message: expect.stringContaining('limit of 96 MiB of memory'),
  });
  expect(await callApi(origin, 'validate', cases.sized(MIB))).toMatchObject({ valid: true });
});

const hurried = servedWith({ ROLESMITH_WORK_MS: '1' });

hurried('work past the deadline is refused by name', async ({ origin }) => {
  for (const [path, options] of [['validate'], ['export', EVERYWHERE], ['registry/roles']]) {
    expect(await callApi(origin, path, cases.chain(200), options)).toMatchObject({
      status: 413,
      message: expect.stringContaining('limit of 0.001 s'),
    });
  }
});
