import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '../testing/command-line';

const role = (metadata, spec = '  role: Work.\n') =>
  `apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n${metadata}\nspec:\n${spec}`;
const named = (name, spec) => role(`  name: ${name}\n  description: Is ${name}`, spec);

it.each([
  [role('  name: a\n    description: x'), ':5:5: error: This key is indented further'],
  [role('\u00a0\u00a0name: a'), ':4:1: error: This is a no-break space'],
  [role('  name:\u00a0a'), ':4:8: error: This is a no-break space'],
  [`\`\`\`yaml\n${named('a')}\`\`\`\n`, ':1:1: error: This is a Markdown code fence'],
])('names the cause and the place in %j', (text, said) => {
  expect(project({ 'a.role.yaml': text }).run('validate', '.').stdout).toContain(said);
});

it('names a file whose name is not UTF-8', () => {
  const { root, run } = project();
  writeFileSync(Buffer.from(`${root}/caf\xe9.role.yaml`, 'latin1'), named('a'));
  expect(run('validate', '.').stdout).toContain('Its name is not UTF-8');
});

it('fixes a parent that is written as a word, and two denials in one entry', () => {
  const { run } = project({
    'base.role.yaml': named('base'),
    'a.role.yaml': named('a', '  extends: base\n  tools: {denied: ["Edit, Write"]}\n'),
  });
  expect(run('validate', '.', '--fix').status).toBe(0);
  expect(run('resolve', 'a', '.', '--format', 'json').json().spec).toMatchObject({
    role: 'Work.',
    tools: { denied: expect.arrayContaining(['Edit', 'Write']) },
  });
});

it('offers the likely parent, and lifts no limit with --fix', () => {
  const child = { 'child.role.yaml': named('child', '  extends: [{role: reader}]\n') };
  const renamed = project({ ...child, 'reader.role.yaml': named('viewer') });
  expect(renamed.run('validate', '.', '--fix').stdout).toContain('Did you mean `viewer`?');
  expect(renamed.list()).toHaveLength(2);

  const { run } = project(child);
  run('validate', '.', '--fix');
  expect(run('can', 'child', 'Write(a)').stdout).toMatch(/^deny/);
});

it('warns of a Windows-1251 file, and keeps its bytes through a fix or a refused edit', () => {
  const bytes = (tool) =>
    Buffer.from(named('a', `  role: \xcf\xf0\xe8\x98\n  tools: {denied: [${tool}]}\n`), 'latin1');
  const { root, run } = project({ 'a.role.yaml': bytes('bash') });
  expect(run('validate', '.', '--fix').stdout).toContain('This file is not UTF-8');
  expect(run('edit', '.', '--role', 'a', '--set', 'description=Я').stderr).toContain(
    'cannot hold `Я`',
  );
  expect(readFileSync(join(root, 'a.role.yaml'))).toEqual(bytes('Bash'));
});

it('activates a role for a command with words after it', () => {
  const { run } = project({ 'a.role.yaml': named('a', '  activation: {command: /review}\n') });
  const said = (command) => run('activate', '.', '--command', command, '--format', 'json').stdout;
  expect(said('/review the PR')).toContain('The command is');
  expect(said('/reviewer')).not.toContain('The command is');
});
