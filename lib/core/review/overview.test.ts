import { expect, it } from 'vitest';
import { described, repository, SET_UP } from '@/lib/testing/set-ups';
import { overview } from './overview';

function overviewOf(files) {
  const { analysis } = repository(files);
  return { ...overview(analysis), nameOf: (id) => analysis.document(id).name };
}

it('puts the client that the files are written for before those that borrow them', () => {
  const { clients, nameOf } = overviewOf(SET_UP);
  expect(clients.map(({ client, hasOwnFiles }) => [client, hasOwnFiles])).toEqual([
    ['claude-code', true],
    ['copilot', false],
    ['cursor', false],
    ['opencode', false],
  ]);
  expect(clients[0].items.server.map(nameOf)).toEqual(['db', 'web']);
  expect(Object.keys(clients[3].items)).toEqual(['skill', 'instructions']);
});

it('counts at start whole instructions and a skill’s description, largest first', () => {
  const { clients, nameOf } = overviewOf({
    'CLAUDE.md': '@docs/long.md',
    'docs/long.md': 'word'.repeat(100),
    'api/CLAUDE.md': 'Only for this folder.',
    '.claude/skills/release-notes/SKILL.md': described('release-notes', '', 'word'.repeat(500)),
    '.claude/skills/manual/SKILL.md': described('manual', 'disable-model-invocation: true'),
  });
  const [{ start, startTokens }] = clients;
  expect(start.map(({ id, tokens, isWhole }) => [nameOf(id), tokens, isWhole])).toEqual([
    ['docs/long.md', 100, true],
    ['release-notes', 9, false],
    ['CLAUDE.md', 4, true],
  ]);
  expect(startTokens).toBe(113);
});

it('lists what nothing names, and what no client loads', () => {
  const { unnamed, unloaded, nameOf } = overviewOf({
    ...SET_UP,
    '.gemini/agents/broken.md': '---\nname: broken\n---\nIt has no description.\n',
  });
  expect(unnamed.map(nameOf)).toEqual(['web', 'kit:lint']);
  expect(unloaded.map(nameOf)).toEqual(['broken']);
});
