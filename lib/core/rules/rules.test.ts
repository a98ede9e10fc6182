import { expect, it } from 'vitest';
import { filesOf, ossa, parents } from '@/lib/testing/roles';
import { Analysis } from '../language/analysis';
import { fixedFile, silenceFix } from '../refactor/apply-fix';

const HEAD = 'apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: a\n';
const BASE = ossa('base', {
  tools: { allowed: ['Read'], denied: ['Bash'] },
  activation: { command: '/base' },
});
const workspace = (text) => new Map([['a.yaml', HEAD + text], ...filesOf(BASE)]);
const servers = (server) => `protocols: {mcp: {servers: [${server}]}}`;

// prettier-ignore
it.each([
  ['key/misplaced', 'spec:\n  denied: [Bash]\n', 'spec:\n  tools:\n    denied:\n      - Bash\n'],
  ['key/misspelt', 'spec: {tools: {unallowed: [Bash]}}\n', 'spec: {tools: {denied: [Bash]}}\n'],
  ['schema/type', 'spec: {tools: {denied: Read Grep}}\n', 'spec: {tools: {denied: [Read, Grep]}}\n'],
  ['syntax/yaml', 'spec:\n  instructions:\n    constraints:\n      - Rule: a: b\n', 'spec:\n  instructions:\n    constraints:\n      - "Rule: a: b"\n'],
  ['syntax/yaml', 'spec:\n  activation:\n    file_patterns:\n      - **/*.{c,h}\n', 'spec:\n  activation:\n    file_patterns:\n      - "**/*.{c,h}"\n'],
  ['schema/type', '  version: 1.0\nspec: {}\n', '  version: 1.0.0\nspec: {}\n'],
  ['schema/type', 'spec: {tools: {denied: "Bash, Edit"}}\n', 'spec: {tools: {denied: [Bash, Edit]}}\n'],
  ['syntax/alias', 'spec: {activation: {file_patterns: [*.ts]}}\n', 'spec: {activation: {file_patterns: ["*.ts"]}}\n'],
  ['syntax/yaml', 'spec:\n\trole: Go\n', 'spec:\n  role: Go\n'],
  ['syntax/yaml', 'spec:\n  role: Use for: bugs\n', 'spec:\n  role: "Use for: bugs"\n'],
  ['syntax/repeated-key', 'spec:\n  role: Go\n  role: Go\n', 'spec:\n  role: Go\n'],
  ['tools/allowed-and-denied', 'spec: {tools: {allowed: [Bash], denied: [Bash]}}\n', 'spec: {tools: {allowed: [], denied: [Bash]}}\n'],
  ['tools/misspelt', 'spec: {tools: {denied: [bash(rm *)]}}\n', 'spec: {tools: {denied: [Bash(rm *)]}}\n'],
  ['tools/foreign', 'spec: {tools: {denied: [run_shell_command]}}\n', 'spec: {tools: {denied: [Bash]}}\n'],
  ['tools/shell-can-write', 'spec: {tools: {denied: [Write, Edit]}}\n', 'spec: {tools: {denied: [Write, Edit, Bash]}}\n'],
  ['extends/tool-removed', 'spec: {extends: [{role: base}], tools: {allowed: [Read, Edit]}}\n', 'spec: {extends: [{role: base}], tools: {allowed: [Read]}}\n'],
  ['extends/denial-lifted', 'spec: {extends: [{role: base, override: true}], tools: {denied: []}}\n', 'spec: {extends: [{role: base, override: true}], tools: {denied: [Bash]}}\n'],
  ['extends/missing-parent', 'spec: {extends: [{role: bose}]}\n', 'spec: {extends: [{role: base}]}\n'],
  ['mcp/incomplete-server', `spec: {${servers('{name: s, transport: sse, command: c}')}}\n`, `spec: {${servers('{name: s, transport: stdio, command: c}')}}\n`],
  ['mcp/undeclared-server', `spec: {tools: {allowed: [mcp__crn__x]}, ${servers('{name: crm, transport: stdio, command: c}')}}\n`, `spec: {tools: {allowed: [mcp__crm__x]}, ${servers('{name: crm, transport: stdio, command: c}')}}\n`],
])('%s is found in %j, and its fix leaves no problem', (rule, before, after) => {
  const files = workspace(before);
  const [problem] = new Analysis(files).problems();
  expect(problem.rule).toBe(rule);
  expect(fixedFile(files, problem, problem.fix)).toEqual(['a.yaml', HEAD + after]);
  expect(new Analysis(workspace(after)).problems()).toEqual([]);
});

it.each([
  ['syntax/repeated-key', 'spec:\n  role: Go\n  role: Stop\n'],
  ['activation/repeated-command', 'spec: {activation: {command: /base}}\n'],
  ['secret/plain-text', `spec: {}\nextensions: {x: {env: {API_KEY: ${'k9'.repeat(10)}}}}\n`],
  ['mcp/incomplete-server', `spec: {${servers('{name: s, transport: stdio}')}}\n`],
])('%s is found in %j, and has no fix to guess at', (rule, text) => {
  expect(new Analysis(workspace(text)).problems()[0]).toMatchObject({ rule, fix: undefined });
});

it('keeps the comments of a value that a fix moves', () => {
  const files = workspace('spec:\n  denied:\n    - Bash # never\n');
  const [problem] = new Analysis(files).problems();
  expect(fixedFile(files, problem, problem.fix)[1]).toContain('# never');
});

it('reports a shell that can write once, where it starts', () => {
  const files = filesOf(
    ossa('a', { tools: { denied: ['Write', 'Edit'] } }),
    ossa('b', { extends: parents('a') }),
  );
  expect(new Analysis(files).problems().map(({ file }) => file)).toEqual(['a.role.yaml']);
});

it('silences a warning for one role, but never an error', () => {
  const files = workspace('spec: {tools: {denied: [Write, Edit]}, extends: [{role: nowhere}]}\n');
  for (const problem of new Analysis(files).problems())
    files.set(...fixedFile(files, problem, silenceFix(files, problem)));
  expect(new Analysis(files).problems().map(({ rule }) => rule)).toEqual([
    'extends/missing-parent',
  ]);
});
