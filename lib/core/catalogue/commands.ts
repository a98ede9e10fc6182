import type { Entry, ExampleFiles } from './entry';
import { bySize, example, inExtensions, inFile, inRole, inSpec, numbered, role } from './examples';

const AGENTS = 'agents.yaml';

function versioned(name: string, version: string, spec: string = '{}'): ExampleFiles {
  return role(name, `  version: ${version}\nspec: ${spec}`);
}

/** These are published before the others, in the order of their folders. */
function published(turn: number, files: ExampleFiles): ExampleFiles {
  const entries = Object.entries(files).map(([path, text]) => [`published-${turn}/${path}`, text]);
  return Object.fromEntries(entries) as ExampleFiles;
}

const CHILD = '{extends: [{role: base}]}';

/** What only an export, `match` or `publish` finds. */
export const COMMAND_PROBLEMS = {
  'target/name': {
    severity: 'warning',
    message: 'A name does not suit the target',
    explanation: 'It is built into the client, or unfit for it. One that is too long is an error.',
    example: example((name) => role(name), 'build', 'builder'),
    foundBy: 'export --to opencode',
  },
  'target/prompt-length': {
    severity: 'warning',
    message: 'A prompt is too long for the target',
    explanation:
      'Copilot takes 30,000 characters. The prompt is written whole, and may be refused or cut.',
    example: bySize(
      (size) => role('a', `spec: {role: ${'x'.repeat(size)}}`),
      '30,001 characters',
      '3,000 characters',
    ),
    foundBy: 'export --to copilot',
  },
  'target/template': {
    severity: 'warning',
    message: 'The target would take text for a variable',
    explanation: 'For Gemini CLI and CrewAI it is written with spaces inside the braces.',
    example: inSpec('role: Use ${HOME}.', 'role: Use $HOME.'),
    foundBy: 'export --to gemini',
  },
  'target/server': {
    severity: 'warning',
    message: 'A server is left out of the export',
    explanation: 'It has no `command` or no `url`.',
    example: inSpec(
      'protocols: {mcp: {servers: [{name: crm, transport: stdio}]}}',
      'protocols: {mcp: {servers: [{name: crm, transport: stdio, command: crm}]}}',
    ),
    foundBy: 'export --to claude-code',
  },
  'target/incomplete': {
    severity: 'error',
    message: 'The target requires a field',
    explanation: 'An OSSA role may carry a part of MPLP or IRIS, and their own documents may not.',
    example: inExtensions('mplp: {capabilities: [{name: Plan}]}', 'mplp: {capabilities: []}'),
    foundBy: 'export --to mplp',
  },
  'target/collision': {
    severity: 'error',
    message: 'Two roles would write to one place',
    explanation: 'They would write different things there. Rename one of them.',
    example: inSpec(
      'protocols: {mcp: {servers: [{name: crm, transport: stdio, command: other}]}}',
      'protocols: {mcp: {servers: [{name: crm, transport: stdio, command: crm}]}}',
      role(
        'b',
        'spec: {protocols: {mcp: {servers: [{name: crm, transport: stdio, command: crm}]}}}',
      ),
    ),
    foundBy: 'export --to cursor',
  },
  'target/no-description': {
    severity: 'info',
    message: 'An agent has no description',
    explanation: 'A client chooses an agent by its description, so a plain one is written.',
    example: inRole('spec: {}', '  description: Reviews\nspec: {}'),
    foundBy: 'export --to claude-code',
  },
  'target/handoff': {
    severity: 'warning',
    message: 'A handoff is exported under a display name',
    explanation: 'Copilot finds the agent of a handoff by the name that it shows.',
    example: inExtensions(
      'copilot: {handoffs: [{label: Go, agent: b}]}',
      'copilot: {handoffs: [{label: Go, agent: Builder}]}',
      role('b', 'spec: {}\nextensions: {copilot: {name: Builder}}'),
    ),
    foundBy: 'export --to copilot',
  },
  'agents/shape': {
    severity: 'error',
    message: 'An agents file is no list of agents',
    explanation: 'It starts with `agents:`, and each entry has fields such as `name`.',
    example: inFile(AGENTS, 'agents: [ada]', 'agents: [{name: ada}]'),
    foundBy: 'match',
  },
  'agents/name': {
    severity: 'error',
    message: 'An agent to assign has no name of its own',
    explanation: 'A ranking lists agents by name.',
    example: inFile(AGENTS, 'agents: [{name: a}, {name: a}]', 'agents: [{name: a}, {name: b}]'),
    foundBy: 'match',
  },
  'agents/unknown-field': {
    severity: 'error',
    message: 'An agent to assign has an unknown field',
    explanation: 'A misspelt field would rank it wrongly. A field that is like none is a warning.',
    example: inFile(
      AGENTS,
      'agents: [{name: a, tols: [Read]}]',
      'agents: [{name: a, tools: [Read]}]',
    ),
    foundBy: 'match',
  },
  'limit/agents': {
    severity: 'error',
    message: 'An agents file is too long',
    explanation: 'The limit is 1,000 agents.',
    example: bySize(
      (amount) => ({
        [AGENTS]: `agents: [${numbered(amount, (index) => `{name: a${index}}`).join()}]`,
      }),
      '1,001 agents',
      '1,000 agents',
    ),
    foundBy: 'match',
  },
  'registry/name': {
    severity: 'error',
    message: 'The registry cannot take a name',
    explanation: 'A name has 1 to 200 bytes, no invisible character and no space at either end.',
    example: bySize(
      (length) => versioned('a'.repeat(length), '1.0.0'),
      '201 letters',
      '200 letters',
    ),
    foundBy: 'publish',
  },
  'registry/not-text': {
    severity: 'error',
    message: 'A role holds what no text file can',
    explanation: 'It has a NUL or half a character.',
    example: example(
      (part) => versioned('a', '1.0.0', `{} # ${part === 'half a character' ? '\ud800' : 'x'}`),
      'half a character',
      'a letter',
    ),
    foundBy: 'publish',
  },
  'registry/version': {
    severity: 'error',
    message: 'A role has no semantic version',
    explanation: 'The registry puts a role’s versions in order.',
    example: inRole('spec: {}', '  version: 1.0.0\nspec: {}'),
    foundBy: 'publish',
  },
  'registry/version-taken': {
    severity: 'error',
    message: 'A version is published already',
    explanation: 'It has other content or other ancestors there. Raise the version.',
    example: example(
      (version) => ({
        ...published(1, versioned('a', '1.0.0')),
        ...versioned('a', version, '{role: Go}'),
      }),
      '1.0.0',
      '1.0.1',
    ),
    foundBy: 'publish',
  },
  'registry/parent-refused': {
    severity: 'error',
    message: 'A role’s parent is refused',
    explanation: 'Fix the parent first.',
    example: example(
      (spec) => ({ ...versioned('base', '1.0.0', spec), ...versioned('a', '1.0.0', CHILD) }),
      '{role: [Go]}',
      '{role: Go}',
    ),
    foundBy: 'publish',
  },
  'registry/two-versions': {
    severity: 'error',
    message: 'A role would need two versions of an ancestor',
    explanation:
      'A folder has one file for a name, so it could never be pulled. Publish its parents again first.',
    example: example(
      (parents) => ({
        ...published(1, { ...versioned('base', '1.0.0'), ...versioned('old', '1.0.0', CHILD) }),
        ...published(2, versioned('base', '2.0.0')),
        ...versioned('a', '1.0.0', `{extends: ${parents}}`),
      }),
      '[{role: old}, {role: base}]',
      '[{role: old}]',
    ),
    foundBy: 'publish',
  },
  'registry/needs-roster': {
    severity: 'error',
    message: 'A role depends on a Roster document',
    explanation:
      'The registry holds no rosters, so the role would mean something else after a pull.',
    example: example(
      (fields) => ({
        'team.roster.yaml':
          'apiVersion: rolesmith/v1\nkind: Roster\nmetadata: {name: team}\nspec: {traits: [{name: brief, ports: {tone: Short}}]}\n',
        ...versioned('a', '1.0.0', `{}\nextensions: ${fields}`),
      }),
      '{identity: {traits: [brief]}}',
      '{}',
    ),
    foundBy: 'publish',
  },
} satisfies Record<string, Entry>;
