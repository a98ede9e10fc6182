import { expect, it } from 'vitest';
import { cursorContext } from './cursor-context';

const key = (path, typed = 0) => ({ path, place: 'key', typed });
const value = (path, typed = 0) => ({ path, place: 'value', typed });

it.each([
  ['markdown', '---\nname: a\nmod‸\n---\n', key([], 3)],
  ['markdown', '---\nna‸\n---\n', key([], 2)],
  ['markdown', '\uFEFF---\r\nhooks:\r\n  stop: ‸\r\n---\r\n', value(['hooks', 'stop'])],
  ['markdown', '---\nname: a\n---\nmodel: ‸', undefined],
  ['markdown', 'Just text‸', undefined],
  ['toml', 'name = "a"\nmod‸', key([], 3)],
  ['toml', 'model = "gpt-5.‸"', value(['model'], 7)],
  ['toml', 'a = """\n[not.this]\n"""\n[s."x y"]\nenv.‸', key(['s', 'x y', 'env'])],
  ['toml', '[[s]]\n[s.t]\nargs = [\n  "a", # why\n  ‸', value(['s', 0, 't', 'args', 0])],
  ['toml', 'env = { a = 1, b‸ }', key(['env'], 1)],
  ['toml', '[s]\n[agents.re‸', key(['agents'], 2)],
  ['toml', 'a = """\ntext‸\n"""', undefined],
  ['toml', '# mod‸', undefined],
  ['jsonc', '{ // why\n "agent": { "mo‸" } }', key(['agent'], 3)],
  ['jsonc', '{ "a": "http://x", // why‸\n }', undefined],
])('%s %j', (language, marked, expected) => {
  expect(cursorContext(marked.replace('‸', ''), language, marked.indexOf('‸'))).toEqual(expected);
});
