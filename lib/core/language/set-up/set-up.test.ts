import { describe, expect, it } from 'vitest';
import { described, hookGroup, json, repository, SET_UP } from '@/lib/testing/set-ups';
import { listItems } from '../../workspace/list-items';

/** What a client loads, each as its file and its time. */
function loaded(files, client) {
  const { analysis } = repository(files);
  return listItems(analysis, analysis.documents(), client).map(
    ({ file, when }) => `${file} ${when}`,
  );
}

const reported = (files) =>
  repository(files).problems.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

describe('who loads what', () => {
  it('loads nested instructions only for their folder', () => {
    expect(loaded({ 'AGENTS.md': 'Top.', 'api/AGENTS.md': 'API.' }, 'codex')).toEqual([
      'AGENTS.md start',
      'api/AGENTS.md files',
    ]);
  });

  it('follows imports from the importing file, through a loop, and not in code', () => {
    const files = {
      'CLAUDE.md': 'See @docs/a.md. Write `@docs/c.md` to import, and ask @someone.',
      'docs/a.md': '@b.md',
      'docs/b.md': '@a.md',
      'docs/c.md': 'C.',
    };
    expect(loaded(files, 'claude-code')).toEqual([
      'CLAUDE.md start',
      'docs/a.md start',
      'docs/b.md start',
    ]);
    expect(loaded(files, 'opencode')).toEqual(['CLAUDE.md start']);
    expect(reported(files)).toEqual([]);
  });

  it('stops after five imports in a row', () => {
    const chain = [1, 2, 3, 4, 5, 6].map((step) => [
      `${step}.md`,
      step < 6 ? `@${step + 1}.md` : 'End.',
    ]);
    const files = loaded({ 'CLAUDE.md': '@1.md', ...Object.fromEntries(chain) }, 'claude-code');
    expect(files).toContain('5.md start');
    expect(files).not.toContain('6.md start');
  });

  it('takes an OpenCode prompt from `{file:…}`', () => {
    const { item } = repository({
      'opencode.json': json({ agent: { planner: { description: 'P', prompt: '{file:./p.txt}' } } }),
      'p.txt': 'Plan first.',
    });
    expect(item('planner').role.spec.role).toBe('Plan first.');
  });

  it('names a Codex agent by its declaration, wherever its `config_file` lies', () => {
    const { analysis, item, problems } = repository({
      '.codex/config.toml': '[agents.scout]\ndescription = "Looks"\nconfig_file = "roles/a.toml"\n',
      '.codex/roles/a.toml': 'developer_instructions = "Look around."\n',
    });
    expect(item('scout').file).toBe('.codex/roles/a.toml');
    expect(analysis.loadedBy(item('scout'))).toEqual(['codex']);
    expect(problems).toEqual([]);
  });

  it('gives a Roo mode the rules of its folder, and reports a folder without a mode', () => {
    const files = {
      '.roomodes':
        'customModes:\n  - slug: docs\n    name: Docs\n    roleDefinition: Writes\n    groups: [read]\n',
      '.roo/rules-docs/tone.md': 'Be plain.',
      '.roo/rules-gone/old.md': 'Be brief.',
    };
    expect(loaded(files, 'roo')).toContain('.roo/rules-docs/tone.md use');
    expect(reported(files)).toEqual(['.roo/rules-gone/old.md:1 reference/missing-agent']);
  });

  it.each([
    ['.claude/skills', ['claude-code', 'copilot', 'cursor', 'opencode']],
    ['.agents/skills', ['codex', 'copilot', 'cursor', 'gemini', 'opencode', 'roo']],
    ['.github/skills', ['copilot']],
  ])('knows which clients read %s', (folder, clients) => {
    const { analysis, item } = repository({ [`${folder}/tidy/SKILL.md`]: described('tidy') });
    expect(analysis.loadedBy(item('tidy')).sort()).toEqual(clients);
  });

  it('names a plugin’s items after it, and lends them to no other client', () => {
    const { analysis, item } = repository(SET_UP);
    for (const name of ['kit:lint', 'kit:tidy'])
      expect(analysis.loadedBy(item(name))).toEqual(['claude-code']);
  });
});

describe('broken references', () => {
  it('points at the entry of `agents`, and at the handoff', () => {
    const header = [
      'tools: [read, agent]',
      'agents:\n  - Lead\n  - Gone',
      'handoffs:\n  - label: Go\n    prompt: Go on\n    agent: Nobody',
    ].join('\n');
    expect(reported({ '.github/agents/lead.agent.md': described('Lead', header) })).toEqual([
      '.github/agents/lead.agent.md:7 reference/missing-agent',
      '.github/agents/lead.agent.md:11 reference/missing-agent',
    ]);
  });

  it.each([
    [
      '.claude/skills/release-notes/SKILL.md',
      '.claude/agents/reviewer.md:6 reference/missing-skill',
    ],
    ['.claude/agents/reviewer.md', '.claude/commands/ship.md:4 reference/missing-agent'],
    ['.claude/hooks/guard.sh', '.claude/settings.json:22 reference/missing-file'],
    ['docs/style.md', 'CLAUDE.md:3 reference/missing-file'],
    ['.mcp.json', '.claude/agents/reviewer.md:8 mcp/undeclared-server'],
  ])('notices that %s is gone', (gone, problem) => {
    const files = Object.entries(SET_UP).filter(([path]) => path !== gone);
    expect(reported(Object.fromEntries(files))).toContain(problem);
  });

  it('reports nothing in a working set-up, nor for a model that is merely new', () => {
    const agent = described('new', 'model: claude-opus-9');
    expect(reported({ ...SET_UP, '.claude/agents/new.md': agent })).toEqual([]);
  });
});

describe('a file that cannot be read', () => {
  const NO_TEXT = new Uint8Array([0, 1, 2, 0, 0, 255]);

  it.each([
    ['.mcp.json', NO_TEXT, 'not a text file'],
    ['.mcp.json', '{"mcpServers": {"db": {"command": "db"', 'never closed'],
    ['.mcp.json', `\`\`\`json\n${SET_UP['.mcp.json']}\`\`\`\n`, 'code fence'],
    ['.claude/settings.json', '{"hooks": {},}', 'trailing comma'],
    ['.claude/skills/release-notes/SKILL.md', NO_TEXT, 'not a text file'],
    ['.claude/agents/helper.md', new Error('Permission denied.'), 'Permission denied'],
    ['docs/style.md', new Error('Permission denied.'), 'Permission denied'],
    ['.codex/config.toml', 'model\u00A0= "gpt-5"\n', 'no-break space'],
    ['.gemini/commands/go.toml', '```toml\nprompt = "Go"\n```\n', 'code fence'],
  ])('is one problem with its cause: %s, case %#', (file, content, cause) => {
    const { problems, analysis, item } = repository({ ...SET_UP, [file]: content });
    expect(problems).toMatchObject([
      { file, severity: 'error', message: expect.stringContaining(cause) },
    ]);
    expect(analysis.loadedBy(item('ship'))).toContain('claude-code');
  });

  it('hides no reference to something else', () => {
    const files = {
      '.claude/agents/a.md': described('a', 'skills: [gone]'),
      '.claude/skills/other/SKILL.md': NO_TEXT,
    };
    expect(reported(files)).toContain('.claude/agents/a.md:4 reference/missing-skill');
  });
});

it('reads files with Windows line ends and a byte-order mark as it does clean ones', () => {
  const saved = Object.entries(SET_UP).map(([path, text]) => [
    path,
    new TextEncoder().encode(
      (path.endsWith('.json') ? '\uFEFF' : '') + text.replaceAll('\n', '\r\n'),
    ),
  ]);
  expect(loaded(Object.fromEntries(saved), 'claude-code')).toEqual(loaded(SET_UP, 'claude-code'));
  expect(reported(Object.fromEntries(saved))).toEqual([]);
});

it('keeps a secret out of a hook’s name', () => {
  const hooks = { Stop: [hookGroup(`TOKEN=ghp_${'a1'.repeat(18)} notify`)] };
  const { analysis } = repository({ '.claude/settings.json': json({ hooks }) });
  expect(analysis.items().map(({ name }) => name)).toContain('Stop: TOKEN …');
});
