import { describe, expect, it } from 'vitest';
import { importOne, markdown } from '@/lib/testing/imports';
import { mplp } from '@/lib/testing/roles';
import { ossaToMplp } from '../formats/mplp/from-ossa';
import { mplpToOssa } from '../formats/mplp/to-ossa';
import { convertKind } from '../refactor/convert-kind';

const claude = (header) => importOne('.claude/agents/a.md', markdown(header));
const copilot = (header) => importOne('.github/agents/a.agent.md', markdown(header));
const gemini = (header) => importOne('.gemini/agents/a.md', markdown(header));
const opencode = (header) => importOne('.opencode/agents/a.md', markdown(header));
const cursor = (header) => importOne('.cursor/agents/a.md', markdown(header));
const codex = (more) =>
  importOne('.codex/agents/a.toml', `name = "a"\ndeveloper_instructions = "Go"\n${more}`);
const roo = (groups) =>
  importOne('.roomodes', `customModes:\n- slug: a\n  roleDefinition: Go\n  groups: ${groups}`);
const crewai = (more) =>
  importOne('config/agents.yaml', `a:\n  role: r\n  goal: Find: things\n  backstory: b\n  ${more}`);

const pasted = (header) => importOne('pasted', markdown(header), { named: true });
const config = (text) => importOne('opencode.jsonc', text);

const NO_WRITING = ['Edit', 'Write', 'NotebookEdit'];

describe('restrictions', () => {
  // prettier-ignore
  it.each([
    [claude, 'model: opus', undefined],
    [claude, 'tools: *', undefined],
    [claude, 'tools: []', { allowed: [] }],
    [claude, 'tools:', { allowed: [] }],
    [claude, 'tools: Read Grep', { allowed: ['Read', 'Grep'] }],
    [claude, 'tools: all but Bash', { allowed: ['all but Bash'] }],
    [claude, 'tools: [Read, Grep', { allowed: ['Read', 'Grep'] }],
    [claude, 'tools: Agent(a, b), mcp__crm__find, Nope,', { allowed: ['Agent(a, b)', 'mcp__crm__find', 'Nope'] }],
    [claude, 'disallowedTools: Write, Edit', { denied: ['Write', 'Edit'] }],
    [claude, 'tools: Read, Grep\ntools: Read, Bash', { allowed: ['Read'] }],
    [claude, 'description: A\n<example>\ntools: Read\n</example>', { allowed: ['Read'] }],
    [claude, 'description: Use when: x\n  tools: Read', { allowed: ['Read'] }],
    [claude, 'name: a\ntools：Read', { allowed: ['Read'] }],
    [claude, 'description: A\n<example>\n---\n</example>\ntools: Read', { allowed: ['Read'] }],
    [claude, 'name: a\n---\n---\ntools: Read', { allowed: ['Read'] }],
    [claude, 'name: a\n\u200btools:\u00a0Read', { allowed: ['Read'] }],
    [claude, 'name: a\n\x1b[32mｔｏｏｌｓ: Read\x1b[0m', { allowed: ['Read'] }],
    [claude, 'disallowedTools: bash', { denied: ['Bash'] }],
    [claude, 'tools: {allow: [Read], deny: [Bash]}', { allowed: ['Read'], denied: ['Bash'] }],
    [pasted, 'name: a\ntools: Read\nglobs: x', { allowed: ['Read'] }],
    [pasted, 'name: a\nmode: subagent\ndisallowedTools: Bash', { denied: ['Bash'] }],
    [pasted, 'name: a\nreadonly: false\ntools: [read]', { allowed: ['Read'] }],
    [copilot, 'tools: [crm/*]\nmcp-servers: {crm: {command: c, tools: [find]}}', { allowed: ['mcp__crm__find'] }],
    [gemini, 'tools: []\nmcp_servers: {crm: {command: c, include_tools: [find]}}', { allowed: ['mcp__crm__find'] }],
    [opencode, 'tools:\nbash: false', { denied: ['Bash'] }],
    [codex, '[mcp_servers.crm]\ncommand = "c"\nenabled = false', { denied: ['mcp__crm__*'] }],
    [config, '{"permission": {"bash": "deny"}, /* all */ "agent": {"a": {"prompt": "Go"}}}', { denied: ['Bash'] }],
    [copilot, "tools: ['*']", undefined],
    [copilot, 'tools: []', { allowed: [] }],
    [copilot, 'tools: [search/codebase, read/problems, crm/*]', { allowed: ['Grep', 'Glob', 'read/problems', 'mcp__crm__*'] }],
    [copilot, 'tools: [agent, execute]\nagents: [b, c]', { allowed: ['Agent(b, c)', 'Bash'] }],
    [copilot, 'agents: []', { denied: ['Agent'] }],
    [gemini, 'tools: [read_file, replace, mcp_crm_find_one]', { allowed: ['Read', 'Edit', 'mcp__crm__find_one'] }],
    [opencode, 'permission: {}', undefined],
    [opencode, 'permission: {edit: deny, bash: ask}', { denied: NO_WRITING }],
    [opencode, 'permission:\n  *: deny\n  read: allow\n  crm_*: ask', { allowed: ['Read', 'mcp__crm__*'] }],
    [opencode, 'permission: {read: allow, "*": deny}', { allowed: [], denied: ['Read'] }],
    [opencode, 'permission: {"*": deny, bash: {"git *": allow, "git push*": deny}}', { allowed: ['Bash(git *)'], denied: ['Bash(git push*)'] }],
    [opencode, 'tools: {write: false, bash: false}', { denied: [...NO_WRITING, 'Bash'] }],
    [opencode, 'tools: Read, Grep', { allowed: ['Read', 'Grep'] }],
    [cursor, 'readonly: true', { denied: [...NO_WRITING, 'Bash'] }],
    [codex, 'sandbox_mode = "workspace-write"', undefined],
    [codex, 'sandbox_mode = "read-only"\nweb_search = "disabled"', { denied: [...NO_WRITING, 'Bash', 'WebSearch'] }],
    [roo, '[]', { allowed: [] }],
    [roo, String.raw`[command, [edit, {fileRegex: '\.md$'}]]`, { allowed: ['Bash', 'Edit(**/*.md)', 'Write(**/*.md)'] }],
    [crewai, 'allow_delegation: true', { allowed: ['Agent'] }],
  ])('%# %s', (read, header, tools) => {
    const result = read(header);
    expect([result.role.metadata.name, result.tools]).toEqual(['a', tools]);
  });

  it('confines a shell that OpenCode confines, and leaves the rest', () => {
    const { allowed } = opencode('permission: {bash: {"*": deny, "ls *": allow}}').tools;
    expect(allowed).toEqual(expect.arrayContaining(['Bash(ls *)', 'Read', 'mcp__*']));
    expect(allowed).not.toContain('Bash');
  });
});

describe('a loose file is known by its content', () => {
  it.each([
    ['claude-code', markdown('name: a\ndescription: d')],
    ['copilot', markdown('description: d\ntools: [read, search]')],
    ['copilot', markdown('applyTo: "**/*.ts"')],
    ['cursor', markdown('globs: *.ts')],
    ['gemini', markdown('name: a\ntools: [read_file]')],
    ['opencode', markdown('description: d\nmode: subagent')],
    ['codex', 'name = "a"\ndeveloper_instructions = "Go"'],
    ['roo', '{"customModes": [{"slug": "a", "groups": []}]}'],
    ['mplp', '```json\n{"meta": {}, "role_id": "1", "name": "A"}\n```'],
    ['crewai', 'a:\n  role: r\n  goal: g\n  backstory: b'],
    ['mplp', '{"meta": {}, "role_id": "1", "name": "A"}'],
    ['ossa', 'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: a}\nspec: {}'],
  ])('%s', (format, text) => {
    expect(importOne('pasted', text, { named: true })).toMatchObject({
      format,
      status: expect.stringMatching(/imported|repaired/),
    });
  });
});

it('reads every document of a CrewAI file, and its placeholders', () => {
  const text = 'a:\n  role: {topic} scout\n  goal: g\n---\nb:\n  role: r\n  goal: g\n';
  expect(importOne('config/agents.yaml', text).roles).toEqual(['a', 'b']);
});

it('writes a manifest as a person would', () => {
  const text = markdown(
    'name: QA Léad\ndescription: Tests\ntools: Read, Grep # no shell\ncolor: red',
    '# Job\n\nTest it.',
  );
  expect(importOne('.claude/agents/qa.md', text).text).toBe(`# no shell
apiVersion: ossa/v0.5
kind: Role
metadata:
  name: qa-lead
  description: Tests
spec:
  tools:
    allowed: [Read, Grep]
  role: |
    # Job

    Test it.
extensions:
  claude-code:
    name: QA Léad
    color: red
`);
});

it('moves servers and hooks that OSSA can hold, and keeps the rest', () => {
  const timed = { hooks: [{ type: 'command', command: 'bye', timeout: 5 }] };
  const { role } = claude(
    `mcpServers: [shared, {db: {command: db, args: [-r], env: {A: b}}}, {web: {type: http, url: "https://a.example"}}]
hooks: ${JSON.stringify({ SessionStart: [{ hooks: [{ type: 'command', command: 'hi' }] }], SessionEnd: [timed] })}`,
  );
  expect(role.spec).toMatchObject({
    hooks: { on_activate: 'hi' },
    protocols: {
      mcp: { servers: [{ name: 'db', transport: 'stdio', command: 'db', args: ['-r'] }] },
    },
  });
  expect(role.extensions['claude-code']).toEqual({
    mcpServers: [
      'shared',
      { db: { env: { A: 'b' } } },
      { web: { type: 'http', url: 'https://a.example' } },
    ],
    hooks: { SessionEnd: [timed] },
  });
});

it.each([
  ['.claude/rules/a.md', 'paths: ["src/**", "*.{c,h}"]'],
  ['.github/instructions/a.instructions.md', 'applyTo: "src/**, *.{c,h}"'],
  ['.cursor/rules/a.mdc', 'globs: src/**,*.{c,h}'],
])('turns the globs of %s into activation', (path, header) => {
  const { role } = importOne(path, markdown(header));
  expect(role.spec).toEqual({
    activation: { file_patterns: ['src/**', '*.{c,h}'] },
    instructions: { preamble: 'Do the work.\n' },
  });
  expect(role.extensions.rolesmith).toEqual({ type: 'rule' });
});

describe('MPLP', () => {
  const early = {
    ...mplp('Role_One', ['requires', 'b']),
    toolBindings: {
      necessary: [{ toolId: 'find', toolName: 'Find', mcpServer: 'crm', bindingType: 'required' }],
    },
    ownKey: { kept: [1] },
  };
  const frozen = {
    meta: { protocol_version: '1.0.0' },
    role_id: 'id',
    name: 'A b',
    description: 'd',
    capabilities: ['plan.create'],
  };

  it.each([early, frozen])('converts to OSSA and back without loss', (role) => {
    expect(ossaToMplp(mplpToOssa(role))).toEqual(role);
  });

  it('allows only the bound tools', () => {
    expect(mplpToOssa(early).spec.tools).toEqual({ allowed: ['mcp__crm__find'] });
  });

  it('refuses to convert back what MPLP cannot hold', () => {
    expect(() => convertKind({ ...mplpToOssa(early), spec: { role: 'Go' } }, 'ossa')).toThrow(
      '`spec.role`',
    );
  });
});
