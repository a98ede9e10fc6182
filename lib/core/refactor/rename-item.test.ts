import { describe, expect, it } from 'vitest';
import { described, hookGroup, json, repository, SET_UP } from '@/lib/testing/set-ups';
import { referencesOf } from '../review/references';
import { renameRole } from './rename-role';

function renamed(files, from, to, { withMentions = false } = {}) {
  const { analysis, item } = repository(files);
  const { id } = item(from);
  const offered = referencesOf(analysis, id).usedBy.flatMap(({ key }) => key ?? []);
  const { changes } = renameRole(analysis, id, to, withMentions ? offered : []);
  const after = Object.entries({ ...files, ...Object.fromEntries(changes) });
  return Object.fromEntries(after.filter(([, text]) => text !== undefined));
}

/** The files with a word replaced in every path and text. */
const replaced = (files, word, other) =>
  Object.fromEntries(
    Object.entries(files).map((file) => file.map((text) => text.replaceAll(word, other))),
  );

const OPENCODE = {
  'opencode.json': json({
    default_agent: 'scout',
    agent: { scout: { description: 'Looks' } },
    permission: { 'wiki_*': 'deny', skill: { tidy: 'deny' }, task: { scout: 'deny' } },
    command: { launch: { template: 'Go', agent: 'scout' } },
    mcp: { wiki: { type: 'local', command: ['serve'] } },
  }),
  '.opencode/skills/tidy/SKILL.md': described('tidy'),
};

const CODEX = {
  '.codex/config.toml':
    '[agents.scout] # Ours\ndescription = "Looks"\nconfig_file = "roles/scout.toml"\n\n[mcp_servers.wiki]\ncommand = "serve"\n\n[mcp_servers.wiki.env]\nA = "b"\n',
  '.codex/roles/scout.toml': 'developer_instructions = "Look."\n',
};

const LISTING_PLUGIN = {
  '.claude-plugin/plugin.json': json({
    name: 'kit',
    agents: ['./agents/scout.md'],
    commands: './more/launch.md',
    skills: ['./more/tidy'],
  }),
  'agents/scout.md': described('scout'),
  'more/launch.md': 'Go.\n',
  'more/tidy/SKILL.md': described('tidy'),
};

const LISTING_MARKETPLACE = {
  '.claude-plugin/marketplace.json': json({
    name: 'shop',
    owner: { name: 'Shop' },
    plugins: [{ name: 'kit', source: './', skills: ['./more/tidy'] }],
  }),
  'more/tidy/SKILL.md': described('tidy'),
};

describe('a rename changes the name everywhere, and no other byte', () => {
  it.each([
    ['a skill', 'release-notes', SET_UP],
    ['a command', 'ship', SET_UP],
    ['a server', 'db', { ...SET_UP, '.mcp.json': json({ mcpServers: { db: { command: 'x' } } }) }],
    ['an agent that a command runs', 'reviewer', SET_UP],
    ['an agent that another calls', 'helper', SET_UP],
    ['a plugin’s skill', 'kit:tidy', SET_UP],
    ['a marketplace', 'shop', SET_UP],
    ['an OpenCode agent', 'scout', OPENCODE],
    ['an OpenCode server', 'wiki', OPENCODE],
    ['an OpenCode skill', 'tidy', OPENCODE],
    ['an OpenCode command', 'launch', OPENCODE],
    ['a Codex agent', 'scout', CODEX],
    ['a Codex server', 'wiki', CODEX],
    ['an agent that its plugin lists', 'kit:scout', LISTING_PLUGIN],
    ['a command that its plugin lists', 'kit:launch', LISTING_PLUGIN],
    ['a skill that its plugin lists', 'kit:tidy', LISTING_PLUGIN],
    ['a skill that a marketplace lists', 'kit:tidy', LISTING_MARKETPLACE],
  ])('of %s', (_, name, files) => {
    expect(renamed(files, name, 'other', { withMentions: true })).toEqual(
      replaced(files, name.replace('kit:', ''), 'other'),
    );
  });

  it('of a plugin, whose folder stays', () => {
    const texts = Object.entries(SET_UP).map(([path, text]) => [
      path,
      text.replace(/(?<!\/)kit/g, 'box'),
    ]);
    expect(renamed(SET_UP, 'kit', 'box')).toEqual(Object.fromEntries(texts));
  });
});

it('leaves a mention in prose unless it is chosen', () => {
  expect(renamed(SET_UP, 'release-notes', 'notes')['CLAUDE.md']).toBe(SET_UP['CLAUDE.md']);
});

it('leaves the rules that only have the same word in them', () => {
  const filesWith = (server, command) => ({
    '.mcp.json': json({ mcpServers: { [server]: { command: 'serve' } } }),
    [`.claude/commands/${command}.md`]: 'Go.\n',
    '.claude/commands/all.md': `---\nallowed-tools: mcp__${server}__query, mcp__db_old__query, Bash(db migrate), Skill(${command}), Bash(ship it)\n---\nGo.\n`,
    '.claude/agents/a.md': described('a', `tools: Skill(${command}), mcp__other__db`),
    '.claude/settings.json': json({
      hooks: { Stop: [{ ...hookGroup('true'), matcher: `mcp__${server}__.*|mcp__db_old__.*` }] },
    }),
  });
  expect(renamed(filesWith('db', 'ship'), 'db', 'store')).toEqual(filesWith('store', 'ship'));
  expect(renamed(filesWith('db', 'ship'), 'ship', 'send')).toEqual(filesWith('db', 'send'));
});

it('corrects what names a file, and not a longer path', () => {
  const filesWith = (name) => ({
    'CLAUDE.md': `@docs/${name}\n@docs/style.md.old\n`,
    'opencode.json': json({ instructions: [`docs/${name}`] }),
    [`docs/${name}`]: 'Be brief.\n',
    'docs/style.md.old': 'Be long.\n',
  });
  expect(renamed(filesWith('style.md'), 'docs/style.md', 'tone.md')).toEqual(filesWith('tone.md'));
});

it.each([
  ['db', 'web', 'There already is'],
  ['release-notes', 'ship', 'There already is'],
  ['db', 'my db', 'no name for a server'],
  ['release-notes', 'a/b', 'no name for a skill'],
  ['PreToolUse: guard.sh', 'gate', 'A hook has no name'],
])('refuses to rename %s to %s', (from, to, reason) => {
  expect(() => renamed(SET_UP, from, to)).toThrow(reason);
});
