import { expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../language/analysis';
import { namesOfParts } from './parts';
import { tryAgent } from './try-agent';

const FILES = {
  'CLAUDE.md': 'See @docs/style.md\n',
  'docs/style.md': 'Be brief.\n',
  'api/CLAUDE.md': 'Only for the API.\n',
  '.claude/agents/a.md': markdown(
    'name: a\ndescription: Ships\ntools: Read, Skill\nskills: [ship]',
    'Be a.',
  ),
  '.claude/agents/unloaded.md': markdown('name: unloaded'),
  '.claude/skills/ship/SKILL.md': markdown('name: ship\ndescription: Ships it', 'Tag it.'),
  'plugins/kit/.claude-plugin/plugin.json': '{"name": "kit"}',
  'plugins/kit/agents/b.md': markdown('name: b\ndescription: Helps'),
  'plugins/kit/commands/bare.md': 'No header.\n',
  'plugins/kit/commands/told.md': markdown('description: Told'),
};
const analysis = new Analysis(new Map(Object.entries(FILES)));
const tried = (file, more = {}) =>
  tryAgent(analysis, { id: analysis.documentsOf(file)[0].id, ...more });
const ownParts = ({ predicted }) =>
  predicted.parts.filter(({ file }) => file).map(({ kind, file }) => `${kind} ${file}`);

it('predicts each part in order, with its file', () => {
  const answer = tried('.claude/agents/a.md');
  expect(ownParts(answer)).toEqual([
    'prompt .claude/agents/a.md',
    'instructions CLAUDE.md',
    'instructions docs/style.md',
    'preloaded .claude/skills/ship/SKILL.md',
    'skills .claude/skills/ship/SKILL.md',
  ]);
  expect(answer.predicted.tools).toMatchObject({ Read: 'yes', Bash: 'no' });
  expect(ownParts(tried('.claude/agents/a.md', { as: 'main' })).join()).not.toContain('preloaded');
});

it('tells a plugin’s agent of its plugin’s commands that have a description', () => {
  expect(namesOfParts(tried('plugins/kit/agents/b.md').predicted.parts, 'skills')).toEqual([
    'ship',
    'kit:told',
  ]);
});

it('says why an agent is not loaded', () => {
  const { loads, reason } = tried('.claude/agents/unloaded.md').predicted;
  expect([loads, reason]).toEqual(['no', expect.stringContaining('description')]);
});

it('goes by the export for a client that does not read the file', () => {
  const answer = tried('.claude/agents/a.md', { client: 'gemini' });
  expect(answer.isExported).toBe(true);
  expect(ownParts(answer)).toEqual(
    expect.arrayContaining(['prompt .claude/agents/a.md', 'instructions CLAUDE.md']),
  );
});
