import type { Entry } from './entry';
import { bySize, example, inFile, inHeader, markdown, role } from './examples';

const AGENT = '.claude/agents/a.md';
const SKILL = '.claude/skills/a/SKILL.md';
const SETTINGS = '.claude/settings.json';

function skill(name: string, more: string = ''): string {
  return markdown(`name: ${name}\ndescription: Helps${more}`);
}

function hooks(event: string, command: string): string {
  return JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });
}

/** What goes wrong between the items of a set-up, and in those that are no agents. */
export const SET_UP_PROBLEMS = {
  'reference/missing-agent': {
    severity: 'warning',
    message: 'An agent is named that does not exist',
    explanation:
      'In a handoff, a list of subagents, a command or the settings. A client’s built-in agents count as there. Personal agents are not known, so this is no error.',
    example: inHeader('.github/agents/a.agent.md', 'agents: [Gone]', 'agents: [b]', {
      '.github/agents/b.agent.md': markdown('description: Helps'),
    }),
  },
  'reference/missing-skill': {
    severity: 'warning',
    message: 'An agent names a skill that it does not get',
    explanation: 'There is no such skill, or it lies where the agent’s client does not look.',
    example: inHeader(AGENT, 'skills: [gone]', 'skills: [b]', {
      '.claude/skills/b/SKILL.md': skill('b'),
    }),
  },
  'reference/manual-skill': {
    severity: 'warning',
    message: 'An agent preloads a skill that only a person may call',
    explanation: 'The client passes over a skill with `disable-model-invocation`.',
    example: example(
      (line) => ({
        [AGENT]: markdown('name: a\ndescription: Reviews\nskills: [a]'),
        [SKILL]: skill('a', `\n${line}`),
      }),
      'disable-model-invocation: true',
      'disable-model-invocation: false',
    ),
  },
  'reference/missing-file': {
    severity: 'warning',
    message: 'A file is named that does not exist',
    explanation:
      'An import, a prompt’s file, a script of a hook or a server, or a marketplace’s plugin. Files outside the repository, and those that are built or installed, are not looked for.',
    example: inFile('CLAUDE.md', 'See @docs/gone.md', 'See @docs/style.md', {
      'docs/style.md': 'Be brief.',
    }),
  },
  'expect/broken': {
    severity: 'error',
    message: 'An agent goes against an expectation',
    explanation:
      'The message gives a call that does, the lines that decide it, and the agents that it is handed on to.',
    example: inHeader(AGENT, 'tools: Read, Bash', 'tools: Read', {
      'rolesmith.config.yaml': 'expect: [{ agents: a, never: write }]\n',
    }),
  },
  'expect/not-picked': {
    severity: 'error',
    message: 'A task does not lead to the agent that is expected',
    explanation:
      'Another agent or skill comes first in `rolesmith route`, which is an estimate from the words that match.',
    example: inFile(
      'rolesmith.config.yaml',
      'expect: [{ task: write the docs, agent: a }]',
      'expect: [{ task: review my change, agent: a }]',
      { [AGENT]: markdown('name: a\ndescription: Reviews') },
    ),
  },
  'expect/no-agent': {
    severity: 'warning',
    message: 'An expectation is about no agent',
    explanation: 'No name matches its `agents`, as after a rename, so it checks nothing.',
    example: inFile(
      'rolesmith.config.yaml',
      'expect: [{ agents: b, can: read }]',
      'expect: [{ agents: a, can: read }]',
      {
        [AGENT]: markdown('name: a\ndescription: Reviews'),
      },
    ),
  },
  'hook/unknown-event': {
    severity: 'warning',
    message: 'A hook waits for an event that its client does not have',
    explanation: 'It never runs. A near miss has a fix.',
    example: example(
      (event) => ({ [SETTINGS]: hooks(event, 'make lint') }),
      'PreToolUs',
      'PreToolUse',
    ),
  },
  'skill/format': {
    severity: 'warning',
    message: 'A skill breaks the Agent Skills format',
    explanation:
      'Its `name` is its folder’s, in lowercase with hyphens, and it has a `description` of at most 1,024 characters. A missing `name` is only advice. Where the skill’s own client refuses it, that is an error.',
    example: example((name) => ({ [SKILL]: skill(name) }), 'Other Name', 'a'),
  },
  'key/foreign': {
    severity: 'warning',
    message: 'A header has another client’s key',
    explanation:
      'It has no effect. Where this client has a key for the same, there is a fix. It is only advice in a rule that has its own client’s patterns too.',
    example: inHeader('.claude/rules/a.md', 'globs: "**"', 'paths: "**"'),
  },
  'plugin/ignored-field': {
    severity: 'warning',
    message: 'A plugin’s agent has a field that plugins may not have',
    explanation: 'Claude Code ignores `permissionMode`, `hooks` and `mcpServers` there.',
    example: inHeader('agents/a.md', 'permissionMode: plan', 'model: opus', {
      '.claude-plugin/plugin.json': '{"name": "kit"}',
    }),
  },
  'permission/ineffective-rule': {
    severity: 'warning',
    message: 'A permission rule matches no call',
    explanation:
      'Claude Code matches paths only in `Read` and `Edit` rules, and names with their capitals. It is only advice where the right rule stands beside it.',
    example: example(
      (rule) => ({ [SETTINGS]: JSON.stringify({ permissions: { deny: [rule] } }) }),
      'Write(.env)',
      'Edit(.env)',
    ),
  },
  'client/cancelled-denial': {
    severity: 'error',
    message: 'A later rule cancels a denial',
    explanation: 'In OpenCode the last match wins. It is a warning if the later rule asks.',
    example: inFile(
      'opencode.json',
      '{"permission": {"bash": {"rm *": "deny", "*": "allow"}}}',
      '{"permission": {"bash": {"*": "allow", "rm *": "deny"}}}',
    ),
  },
  'prompt/missing-tool': {
    severity: 'warning',
    message: 'A prompt tells the agent to use a tool that it lacks',
    explanation:
      'Only a plain order counts, such as “Use the Write tool”, and none in a code block.',
    example: example(
      (tools) => ({
        [AGENT]: markdown(
          `name: a\ndescription: Reviews\n${tools}`,
          'Use the Write tool to save it.',
        ),
      }),
      'tools: Read',
      'tools: Read, Write',
    ),
  },
  'mcp/server-not-allowed': {
    severity: 'warning',
    message: 'An agent’s list of tools leaves out its own server',
    explanation:
      'The fix allows the server’s tools. That gives access, so `--fix` does not apply it.',
    example: example(
      (allowed) =>
        role(
          'a',
          `spec:\n  tools: {allowed: ${allowed}}\n  protocols: {mcp: {servers: [{name: db, transport: stdio, command: db}]}}`,
        ),
      '[Read]',
      '[Read, mcp__db__*]',
    ),
  },
  'glob/no-match': {
    severity: 'warning',
    message: 'A file pattern matches no file',
    explanation:
      'It is only advice while another pattern of the same rule matches. It is checked only where the whole repository is at hand.',
    example: inHeader('.claude/rules/a.md', 'paths: ["*.ts"]', 'paths: ["**/*.ts"]', {
      'src/a.ts': '',
    }),
  },
  'instructions/too-long': {
    severity: 'warning',
    message: 'A client cuts its instructions off',
    explanation:
      'Codex reads 32 KiB of the `AGENTS.md` files from the top down to a folder, unless `project_doc_max_bytes` says otherwise.',
    example: bySize(
      (size) => ({ 'AGENTS.md': 'a'.repeat(20_000), 'api/AGENTS.md': 'b'.repeat(size) }),
      '13,000 more bytes',
      '12,000 more bytes',
    ),
  },
  'item/alike-descriptions': {
    severity: 'warning',
    message: 'Two descriptions are too alike to choose between',
    explanation:
      'Two agents, or two skills, of one client and project share four fifths of their words, and neither names a subject of its own, such as a language.',
    example: example(
      (description) => ({
        [AGENT]: markdown('name: a\ndescription: Reviews code for bugs'),
        '.claude/agents/b.md': markdown(`name: b\ndescription: ${description}`),
      }),
      'Reviews the code for bugs',
      'Reviews SQL for slow queries',
    ),
  },
  'item/hidden': {
    severity: 'warning',
    message: 'Another file hides this one',
    explanation:
      'The client takes the other instead. It is only advice where this one is another client’s, and nothing is said of a mere copy.',
    example: inFile('CLAUDE.md', 'Be brief.', '@AGENTS.md', { 'AGENTS.md': 'Run the tests.' }),
  },
  'item/loads-twice': {
    severity: 'warning',
    message: 'A client loads the same thing twice',
    explanation:
      'A skill, a hook or a text of instructions stands in two places that the client both reads. It is reported for the clients that have files of their own in the project.',
    example: example(
      (name) => ({
        '.agents/skills/a/SKILL.md': skill('a'),
        [`.codex/skills/${name}/SKILL.md`]: skill(name),
      }),
      'a',
      'b',
    ),
  },
  'drift/different-limits': {
    severity: 'warning',
    message: 'An agent may do more in one client than in another',
    explanation:
      'Agents of one name in one project are compared by whether they may change files, run commands and use the web.',
    example: inHeader('.github/agents/a.agent.md', 'tools: [read, execute]', 'tools: [read]', {
      [AGENT]: markdown('name: a\ndescription: Reviews\ntools: Read'),
    }),
  },
} satisfies Record<string, Entry>;
