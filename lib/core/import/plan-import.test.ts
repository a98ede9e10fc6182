import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { importFiles, importOne, markdown } from '@/lib/testing/imports';
import { analyse, filesOf, ossa, parents } from '@/lib/testing/roles';
import { applyOperations } from '../document/edit/edit-document';
import { Analysis } from '../language/analysis';

const agent = (name, more = '') =>
  markdown(`name: ${name}\ndescription: Works${more && '\n'}${more}`);
const statuses = ({ entries }) =>
  Object.fromEntries(entries.map(({ file, status }) => [file, status]));

describe('faults that users of other converters have reported', () => {
  it('loads a whole folder in which one description has a colon', () => {
    const result = importFiles({
      '.claude/agents/a.md': agent('a'),
      '.claude/agents/b.md': markdown('name: b\ndescription: Call when: refunds fail'),
      '.claude/agents/c.md': agent('c'),
    });
    expect(result.roles.map(({ metadata }) => metadata.description)).toEqual([
      'Works',
      'Call when: refunds fail',
      'Works',
    ]);
    expect(result.entries.flatMap(({ notes }) => notes)).toEqual([
      expect.stringContaining('unquoted colon'),
    ]);
  });

  it('keeps unindented examples, and the tool list after them', () => {
    const description = 'Audits CSS.\n<example>\nuser: is this fine?\n</example>';
    const { role, status } = importOne(
      '.claude/agents/a.md',
      markdown(`description: ${description}\ntools: Grep`),
    );
    expect([status, role.metadata.description, role.spec.tools]).toEqual([
      'repaired',
      description,
      { allowed: ['Grep'] },
    ]);
  });

  it.each([
    ['a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('reads a file with %s as it reads the plain one', (_name, save) => {
    const text = agent('café', 'tools: Read');
    expect(importOne('.claude/agents/a.md', save(text)).text).toBe(
      importOne('.claude/agents/a.md', text).text,
    );
  });

  it.each([
    ['.claude/agents/a.md', 'allowedTools: [Glob]', { allowed: ['Glob'] }],
    ['.claude/agents/a.md', 'Tools: Glob', { allowed: ['Glob'] }],
    ['.github/agents/a.agent.md', 'disallowedTools: [execute]', { denied: ['Bash'] }],
    ['.opencode/agents/a.md', 'permission: {write: deny}', { denied: ['Write'] }],
    ['.opencode/agents/a.md', 'tools: {read: true}', { allowed: ['Read'] }],
  ])('warns that %s ignores %s, with a fix', (path, header, tools) => {
    const { text, notes, gainsAccess } = importOne(path, agent('a', header));
    expect(gainsAccess).toBe(true);
    const [problem] = new Analysis(new Map([['a.yaml', text]])).problems();
    expect([problem.rule, notes]).toEqual(['tools/ignored-restriction', [problem.message]]);

    const fixed = new Analysis(
      new Map([['a.yaml', applyOperations({ text, syntax: 'yaml' }, problem.fix.operations)]]),
    );
    expect([fixed.problems(), fixed.named('a').parsed.value.spec.tools]).toEqual([[], tools]);
  });

  it('takes bare globs, and does not split braces', () => {
    const { role } = importOne(
      '.cursor/rules/a.mdc',
      markdown('globs: *.css,ui/**/*.{vue,svelte}'),
    );
    expect(role.spec.activation.file_patterns).toEqual(['*.css', 'ui/**/*.{vue,svelte}']);
  });

  it('keeps both roles of one name, without taking a third’s', () => {
    const { entries, clashes } = importFiles({
      'agents/x/fmt.md': agent('fmt'),
      'agents/y/fmt.md': agent('fmt', 'model: opus'),
      'agents/z.md': agent('fmt-2'),
    });
    expect(entries.flatMap(({ roles }) => roles)).toEqual(['fmt', 'fmt-3', 'fmt-2']);
    expect(clashes).toMatchObject([{ wanted: 'fmt', text: expect.stringContaining('opus') }]);
  });
});

it('accounts for every candidate, and for nothing else', () => {
  const result = importFiles({
    '.claude/agents/README.md': '# Our agents',
    '.claude/agents/empty.md': '',
    '.claude/agents/logo.png': new Uint8Array([0x89, 0, 0, 1]),
    '.claude/agents/plain.md': 'You help.',
    '.codex/agents/bad.toml': 'name = "open',
    'plugins/p/agents/deep/a.md': agent('a'),
    'plugins/p/skills/s/SKILL.md': agent('s'),
    'CLAUDE.md': 'Be brief.',
    'docs/guide.md': '# Guide',
    'package.json': '{"name": "x", "description": "y"}',
  });
  expect(statuses(result)).toEqual({
    '.claude/agents/README.md': 'skipped',
    '.claude/agents/empty.md': 'skipped',
    '.claude/agents/logo.png': 'skipped',
    '.claude/agents/plain.md': 'skipped',
    '.codex/agents/bad.toml': 'failed',
    'plugins/p/agents/deep/a.md': 'imported',
    'plugins/p/skills/s/SKILL.md': 'skipped',
    'CLAUDE.md': 'imported',
  });
  expect(result.entries.find(({ status }) => status === 'failed').notes[0]).toMatch(
    /^Line 1, column \d+/,
  );
});

it.each([
  ['Über Prüfer', 'ueber-pruefer'],
  ['Ревьюер', 'revyuer'],
  ['代码审查', 'from-file'],
  ['3D Artist', 'role-3d-artist'],
  ['../../x', 'x'],
])('names %s %s, and keeps the original', (written, name) => {
  const { role } = importOne('.claude/agents/from-file.md', agent(written));
  expect([role.metadata.name, role.extensions['claude-code'].name]).toEqual([name, written]);
});

describe('a name that the workspace has', () => {
  const into = analyse(ossa('base', { role: 'Mine' }));
  const incoming = Object.fromEntries(
    filesOf(ossa('base', { tools: { allowed: [] } }), ossa('kid', { extends: parents('base') })),
  );
  const plan = (decisions) => importFiles(incoming, { into, decisions, normalise: false });

  it('is not replaced unasked, and the newcomer’s children follow its new name', () => {
    const { changes, roles } = plan({});
    expect(changes.map(([path]) => path)).toEqual(['base-2.role.yaml', 'kid.role.yaml']);
    expect(roles[1].spec.extends).toEqual(parents('base-2'));
  });

  it('can be replaced, or left alone', () => {
    expect(plan({ 0: { action: 'replace' } }).changes[0]).toEqual([
      'base.role.yaml',
      incoming['base.role.yaml'],
    ]);
    expect(plan({ 0: { action: 'skip' } }).changes.map(([path]) => path)).toEqual([
      'kid.role.yaml',
    ]);
  });

  it('adds nothing when the same files come again', () => {
    const files = { 'agents/a.md': agent('a'), 'agents/b.md': agent('a', 'model: opus') };
    expect(
      importFiles(files, { into: new Analysis(new Map(importFiles(files).changes)) }).changes,
    ).toEqual([]);
  });
});

describe('a zip', () => {
  const zip = zipSync({
    'repo/.claude/agents/a.md': strToU8(agent('a')),
    'repo/node_modules/x/agents/b.md': strToU8(agent('b')),
  });

  it('is read like a folder', () => {
    expect(statuses(importFiles({ 'r.zip': zip }, { named: true }))).toEqual({
      'r.zip/repo/.claude/agents/a.md': 'imported',
    });
  });

  it('says when it is cut off, or inflates too far', () => {
    const bomb = zipSync({ 'a.md': new Uint8Array(65 * 2 ** 20) }, { level: 1 });
    expect(importOne('r.zip', zip.subarray(0, 100), { named: true }).notes[0]).toContain(
      'not a whole zip',
    );
    expect(importOne('r.zip', bomb, { named: true }).notes[0]).toContain('64 MiB');
  });
});
