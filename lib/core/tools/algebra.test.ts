import { expect, it } from 'vitest';
import { covers, narrowTo, overlaps } from './algebra';

it.each([
  ['Bash', 'Bash(git *)', true],
  ['Bash(git *)', 'Bash', false],
  ['Bash(git *)', 'Bash(git status *)', true],
  ['Bash(git status *)', 'Bash(git *)', false],
  ['Bash(git:*)', 'Bash(git log src/a)', true],
  ['Bash(git *)', 'Bash(gitk)', false],
  ['Bash(*)', 'Bash', true],
  ['Read(src/*)', 'Read(src/a/b)', false],
  ['Read(src/*)', 'Read(src/**)', false],
  ['Read(src/**)', 'Read(src/*.ts)', true],
  ['Edit(regex:^docs/.*)', 'Edit(regex:^docs/.*|src)', false],
  ['Edit(**/*.md)', 'Edit(regex:src|a/b.md)', false],
  ['Edit', 'Edit(regex:^docs/)', true],
  ['Edit(docs/**)', 'Edit(docs/../**)', false],
  ['Edit(docs/**)', 'Edit(docs/{a,..}/**)', false],
  ['Edit(docs/**)', 'Edit(docs/a..b)', true],
  ['Edit(../shared/**)', 'Edit(../shared/a/**)', true],
  ['Edit(**)', 'Edit(//etc/**)', false],
  ['Edit(**)', 'Edit(~/.ssh/**)', false],
  ['Edit(**)', 'Edit', false],
  ['Edit(~/**)', 'Edit(~/notes/**)', true],
  ['Edit', 'Edit(//etc/**)', true],
  ['Bash(cd *)', 'Bash(cd ../a)', true],
  ['mcp__crm', 'mcp__crm__find', true],
  ['mcp__crm__*', 'mcp__crm', true],
  ['mcp__crm', 'mcp__crm2__find', false],
  ['mcp__*', 'mcp__crm', true],
  ['Task', 'Agent(a)', true],
  ['Agent(a, b)', 'Agent(b)', true],
  ['Agent(a)', 'Agent(a, b)', false],
  ['Read', 'read', false],
  ['Edit({a,b*})', 'Edit({a,b,c})', false],
  [`Bash(${'*a'.repeat(40)}b)`, `Bash(${'a'.repeat(200)})`, false],
])('%s covers %s: %s', (wide, narrow, expected) => expect(covers(wide, narrow)).toBe(expected));

it('keeps the narrower form, whichever side has it', () => {
  expect(narrowTo('Bash', ['Read', 'Bash(git *)', 'Bash(ls)'])).toEqual([
    'Bash(git *)',
    'Bash(ls)',
  ]);
  expect(narrowTo('Bash(git *)', ['Bash'])).toEqual(['Bash(git *)']);
  expect(narrowTo('Agent(a, b)', ['Agent(b, c)'])).toEqual(['Agent(b)']);
});

it.each([
  ['mcp__db', 'mcp__*__drop', true],
  ['mcp__db__find', 'mcp__*__drop', false],
  ['Edit(docs/**)', 'Edit(**/*.env)', true],
  ['Edit(docs/*.md)', 'Edit(**/*.{env,key})', false],
  ['Edit(docs/**)', 'Edit(/docs/private/**)', true],
  ['Edit(docs/../**)', 'Edit(src/**)', true],
  ['Bash(git *)', 'Bash(rm *)', false],
  ['Bash', 'Bash(rm *)', true],
  ['Bash(git push)', 'Bash(git push *)', true],
  ['Bash(./run)', 'Bash(.*)', true],
  ['Edit(a.key)', 'Edit([ab].key)', true],
  ['Edit(aaaaaaa)', `Edit(${'{a,b}'.repeat(7)})`, true],
  ['Bash', 'Read', false],
])('%s overlaps %s: %s', (first, second, expected) => {
  expect([overlaps(first, second), overlaps(second, first)]).toEqual([expected, expected]);
});

it('finds the same in a long list as in a short one', () => {
  const list = [
    ...Array.from({ length: 100 }, (_, index) => `Other${index}`),
    'Task',
    'mcp__*__find',
    'Bash(git *)',
  ];
  expect(
    ['Agent(a)', 'mcp__crm__find', 'Bash', 'Read'].map((tool) => narrowTo(tool, list)),
  ).toEqual([['Agent(a)'], ['mcp__crm__find'], ['Bash(git *)'], []]);
});
