import { expect, it } from 'vitest';
import { MarkdownFile } from './markdown-sections';

const slot = (id: string) => ({ kind: 'section', id }) as const;
const section = (id: string, text: string) =>
  `<!-- rolesmith:begin ${id} -->\n${text}\n<!-- rolesmith:end ${id} -->\n`;

const ONE = section('one', 'First.');
const TWO = section('two', 'Second.');

it('adds sections below what is there, with its line breaks', () => {
  const file = new MarkdownFile('# Ours\r\nBe kind.');
  file.set(slot('one'), 'First.\n');
  file.set(slot('two'), 'Second.\n');
  expect(file.text()).toBe(`# Ours\nBe kind.\n\n${ONE}\n${TWO}`.replaceAll('\n', '\r\n'));
  expect(file.get(slot('two'))).toBe('Second.\r\n');
});

it('changes a section, and keeps what a person wrote around it', () => {
  const file = new MarkdownFile(`Above.\n\n${ONE}Between.\n\n${TWO}Below.\n`);
  file.set(slot('one'), 'New.\n');
  expect(file.text()).toBe(`Above.\n\n${section('one', 'New.')}Between.\n\n${TWO}Below.\n`);
});

it.each([
  ['one', 'two'],
  ['two', 'one'],
])('leaves only what a person wrote after removing %s and then %s', (...ids) => {
  const theirs = new MarkdownFile(`Above.\n\n${ONE}\n${TWO}Below.\n`);
  const ours = new MarkdownFile(`${ONE}\n${TWO}`);
  for (const id of ids) {
    theirs.set(slot(id), undefined);
    ours.set(slot(id), undefined);
  }
  expect(theirs.text()).toBe('Above.\nBelow.\n');
  expect(ours.text()).toBeUndefined();
});

it('refuses to change a section that holds another, which would be lost', () => {
  const file = new MarkdownFile(section('one', TWO));
  expect(() => file.set(slot('one'), 'New.\n')).toThrow(
    'It has no <!-- rolesmith:end one --> between <!-- rolesmith:begin one --> and the next section.',
  );
});
