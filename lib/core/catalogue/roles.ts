import type { Entry, ExampleFiles } from './entry';
import { example, inExtensions, inSpec, role } from './examples';

const BASE = role('base', 'spec: {tools: {allowed: [Read], denied: [Bash]}}');

function servers(server: string): string {
  return `protocols: {mcp: {servers: [${server}]}}`;
}

const CRM = servers('{name: crm, transport: stdio, command: crm}');

function depending(name: string, type: string, target: string): ExampleFiles {
  const dependency = `{roleId: ${target}, dependencyType: ${type}}`;
  return role(name, `spec: {}\nextensions: {mplp: {dependencies: [${dependency}]}}`);
}

function withSection(heading: string): ExampleFiles {
  const marker = `{from: base, headings: ['${heading}']}`;
  return {
    ...role('base', 'spec: {instructions: {preamble: "## Tone\\nBe brief."}}'),
    ...role(
      'a',
      `spec: {extends: [{role: base}], role: Go}\nextensions: {rolesmith: {sections: [${marker}]}}`,
    ),
  };
}

function roster(spec: string): ExampleFiles {
  const head = 'apiVersion: rolesmith/v1\nkind: Roster\nmetadata: {name: team}';
  return { 'team.roster.yaml': `${head}\nspec:\n  ${spec}\n` };
}

/** Tools, inheritance, dependencies and identities. */
export const ROLE_PROBLEMS = {
  'name/repeated': {
    severity: 'error',
    message: 'Two items have one name',
    explanation:
      'A reference could mean either. For a client’s own files it is a warning, since the client loads one of them.',
    example: example(
      (name) => ({ ...role('a'), 'b.role.yaml': Object.values(role(name)).join() }),
      'a',
      'b',
    ),
  },
  'tools/misspelt': {
    severity: 'warning',
    message: 'A tool’s name is close to a known one',
    explanation: 'Names are compared exactly, so the tool that was meant is not allowed or denied.',
    example: inSpec('tools: {denied: [bash]}', 'tools: {denied: [Bash]}'),
  },
  'tools/foreign': {
    severity: 'warning',
    message: 'A tool has another client’s name',
    explanation: 'Roles use Claude Code’s names. The fix translates it.',
    example: inSpec('tools: {denied: [run_shell_command]}', 'tools: {denied: [Bash]}'),
  },
  'tools/unknown': {
    severity: 'info',
    message: 'A tool’s name is not known',
    explanation: 'It is kept, and means something only to a client that knows it.',
    example: inSpec('tools: {allowed: [Teleport]}', 'tools: {allowed: [Read]}'),
  },
  'tools/allowed-and-denied': {
    severity: 'warning',
    message: 'A tool is both allowed and denied',
    explanation: 'The denial wins.',
    example: inSpec(
      'tools: {allowed: [Bash], denied: [Bash]}',
      'tools: {allowed: [Read], denied: [Bash]}',
    ),
  },
  'tools/shell-can-write': {
    severity: 'warning',
    message: 'Writing is denied, and the shell is not',
    explanation: 'With Bash the agent can still change any file.',
    example: inSpec('tools: {denied: [Write, Edit]}', 'tools: {denied: [Write, Edit, Bash]}'),
  },
  'tools/ignored-restriction': {
    severity: 'warning',
    message: 'A key looks like a limit, and is none',
    explanation: 'The client passes over it, so the agent has more tools than its file says.',
    example: inExtensions('claude-code: {allowedTools: [Read]}', 'claude-code: {model: opus}'),
  },
  'mcp/incomplete-server': {
    severity: 'warning',
    message: 'A server cannot start',
    explanation: 'A local server needs a command, and a remote one an address.',
    example: inSpec(servers('{name: crm, transport: sse, command: crm}'), CRM),
  },
  'mcp/undeclared-server': {
    severity: 'info',
    message: 'Nothing declares a server that is named',
    explanation:
      'It works only for someone who has that server. It is a warning if a declared name is near, and where a client’s agent depends on it.',
    example: inSpec(
      'tools: {allowed: [mcp__crm__find]}',
      `tools: {allowed: [mcp__crm__find]}\n  ${CRM}`,
    ),
  },
  'activation/repeated-command': {
    severity: 'warning',
    message: 'Two roles have one command',
    explanation: 'A client can give the command to only one of them.',
    example: inSpec(
      'activation: {command: /go}',
      'activation: {command: /stop}',
      role('b', 'spec: {activation: {command: /go}}'),
    ),
  },
  'extends/missing-parent': {
    severity: 'error',
    message: 'A parent does not exist',
    explanation:
      'Its limits are unknown, so the role is not exported. The fix takes a near name, or creates the role with no tools.',
    example: inSpec('extends: [{role: bose}]', 'extends: [{role: base}]', BASE),
  },
  'extends/cycle': {
    severity: 'error',
    message: 'A role inherits from itself',
    explanation: 'The message spells the cycle out. Remove one of its parents.',
    example: inSpec('extends: [{role: a}]', 'extends: [{role: base}]', BASE),
  },
  'extends/wrong-kind': {
    severity: 'error',
    message: 'A parent is not an OSSA role',
    explanation: 'Only OSSA roles and agents can be extended. Make it a dependency instead.',
    example: inSpec('extends: [{role: team}]', 'extends: [{role: base}]', {
      ...BASE,
      ...roster('traits: []'),
    }),
  },
  'extends/tool-removed': {
    severity: 'warning',
    message: 'A parent does not allow a listed tool',
    explanation: 'A child can only narrow its parent’s list, so the entry has no effect.',
    example: inSpec(
      'extends: [{role: base}]\n  tools: {allowed: [Edit]}',
      'extends: [{role: base}]\n  tools: {allowed: [Read]}',
      BASE,
    ),
  },
  'extends/denial-lifted': {
    severity: 'warning',
    message: 'An override lifts a parent’s denial',
    explanation: 'The child can do what its parent may not. The fix keeps the denial.',
    example: inSpec(
      'extends: [{role: base, override: true}]\n  tools: {denied: []}',
      'extends: [{role: base}]\n  tools: {denied: []}',
      BASE,
    ),
  },
  'extends/allowed-widened': {
    severity: 'warning',
    message: 'An override allows more than the parent',
    explanation: 'If that is not meant, switch the override off.',
    example: inSpec(
      'extends: [{role: base, override: true}]\n  tools: {allowed: [Edit]}',
      'extends: [{role: base, override: true}]\n  tools: {allowed: [Read]}',
      BASE,
    ),
  },
  'extends/server-conflict': {
    severity: 'warning',
    message: 'A server replaces another of its name',
    explanation: 'The later one wins, which can swap the program that runs.',
    example: inSpec(
      `extends: [{role: base}]\n  ${servers('{name: crm, transport: stdio, command: other}')}`,
      'extends: [{role: base}]',
      role('base', `spec: {${CRM}}`),
    ),
  },
  'extends/lost-section': {
    severity: 'warning',
    message: 'A marker names a heading that is gone',
    explanation: 'The parent’s section then goes to the end of the prompt.',
    example: example(withSection, '## Style', '## Tone'),
  },
  'dependency/missing-target': {
    severity: 'error',
    message: 'A dependency names no role',
    explanation: 'It is an error for `requires`, and a warning for the other types.',
    example: example(
      (target) => ({ ...BASE, ...depending('a', 'requires', target) }),
      'gone',
      'base',
    ),
  },
  'dependency/requires-cycle': {
    severity: 'error',
    message: 'Roles require each other',
    explanation: 'None of them can start first. `collaborates` may loop.',
    example: example(
      (type) => ({ ...depending('a', 'requires', 'b'), ...depending('b', type, 'a') }),
      'requires',
      'collaborates',
    ),
  },
  'dependency/command-cycle': {
    severity: 'error',
    message: 'The chain of command loops',
    explanation: '`supervises`, with `reports_to` as its inverse, may not form a cycle.',
    example: example(
      (type) => ({ ...depending('a', 'supervises', 'b'), ...depending('b', type, 'a') }),
      'supervises',
      'reports_to',
    ),
  },
  'identity/not-canonical': {
    severity: 'error',
    message: 'An identity is not on the roster',
    explanation: 'Correct the name, or add it in a Roster document.',
    example: inExtensions('identity: {name: Architekt}', 'identity: {name: Architect}'),
  },
  'identity/repeated-base': {
    severity: 'error',
    message: 'Two roles are the base of one identity',
    explanation: 'Keep one, and let the other extend it.',
    example: inExtensions(
      'identity: {name: Architect}',
      'identity: {name: Observer}',
      role('b', 'spec: {}\nextensions: {identity: {name: Architect}}'),
    ),
  },
  'identity/unknown-trait': {
    severity: 'error',
    message: 'A trait is not on the roster',
    explanation: 'Correct the name, or add it in a Roster document.',
    example: inExtensions(
      'identity: {traits: [brisk]}',
      'identity: {traits: [brief]}',
      roster('traits: [{name: brief, ports: {tone: Short}}]'),
    ),
  },
  'identity/trait-collision': {
    severity: 'error',
    message: 'Two traits set one port',
    explanation: 'Name the winner under `collision_resolution`, or drop a trait.',
    example: inExtensions(
      'identity: {traits: [brief, full]}',
      'identity: {traits: [brief]}',
      roster('traits: [{name: brief, ports: {tone: Short}}, {name: full, ports: {tone: Long}}]'),
    ),
  },
  'identity/repeated-entry': {
    severity: 'error',
    message: 'A roster lists a name twice',
    explanation: 'Keep one entry.',
    example: example(
      (name) => roster(`traits: [{name: brief, ports: {a: A}}, {name: ${name}, ports: {b: B}}]`),
      'brief',
      'full',
    ),
  },
  'identity/law-dropped': {
    severity: 'warning',
    message: 'A list of laws replaces the parent’s',
    explanation: 'A list in an extension is not joined with the parent’s. The fix keeps both.',
    example: example(
      (laws) => ({
        ...role('base', 'spec: {}\nextensions: {identity: {iron_law: [Test]}}'),
        ...role(
          'a',
          `spec: {extends: [{role: base}]}\nextensions: {identity: {iron_law: ${laws}}}`,
        ),
      }),
      '[Ask]',
      '[Test, Ask]',
    ),
  },
} satisfies Record<string, Entry>;
