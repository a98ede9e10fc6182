import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fatesByTarget } from '@/lib/core/export/report';
import { project } from '@/lib/testing/command-line';
import { setUps, unpack } from '@/lib/testing/reference';
import { AGENT_QUESTIONS, SKILL_QUESTIONS } from './loaded-items';
import { clientOf, expectSameItems } from './same-items';

const TARGETS = ['gemini', 'opencode', 'codex', 'claude-code', 'copilot'];

// All forty moves take too long for every commit, so by default each archive makes one.
const MOVES = setUps().flatMap((setUp, index) =>
  (process.env.ALL_MOVES ? TARGETS : [TARGETS[index % TARGETS.length]]).map((target) => [
    setUp,
    target,
  ]),
);

it.each(MOVES)('%s, moved to %s, is loaded as the report says', async (setUp, target) => {
  const [source, moved] = [project(), project()];
  unpack(setUp, source.root);
  const flags = '--allow-widening --skip-errors --format json'.split(' ');
  const exported = source.run('export', '.', '--to', target, '--out', moved.root, ...flags);
  expect(exported.status, exported.stderr.slice(-500)).toBe(0);
  // With its receipts, `list` would pass over what was written.
  rmSync(join(moved.root, '.rolesmith'), { recursive: true });

  const questions = [...AGENT_QUESTIONS, ...SKILL_QUESTIONS].filter(
    (question) => clientOf(question).target === target,
  );
  for (const question of questions) await expectSameItems(question, moved);

  // A nested project stays one, and is loaded where the client is started in it.
  const nested = moved.list('.').flatMap((path) => /^(.+)\/\.claude\//.exec(path)?.[1] ?? []);
  const items = ['.', ...new Set(nested)].flatMap((folder) =>
    moved
      .run('list', folder, '--client', target, '--format', 'json')
      .json()
      .items.filter(({ file }) => folder === '.' || file.startsWith(folder)),
  );
  const arrived = fatesByTarget(exported.json().report)
    .get(target)
    .filter(({ rows }) => !rows.some(({ field, status }) => field === '$' && status === 'dropped'));
  for (const kinds of [['agent'], ['skill', 'command']]) {
    // Namesakes with the same text become one.
    const texts = arrived
      .filter(({ rows: [{ item }] }) => kinds.includes(item))
      .map(({ rows: [{ role, file }] }) => role.split(':').at(-1) + source.read(file));
    const loaded = items.filter(({ kind }) => kinds.includes(kind));
    expect(loaded.length, kinds.join()).toBeGreaterThanOrEqual(new Set(texts).size);
  }
});
