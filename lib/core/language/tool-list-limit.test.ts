import { expect, it } from 'vitest';
import { analyse, ossa, parents, rulesOf } from '@/lib/testing/roles';

const commands = (length) => Array.from({ length }, (_, index) => `Bash(c${index} *)`);

it.each([
  ['1,000 entries', commands(1000), []],
  ['1,001 entries', commands(1001), ['limit/tool-list']],
  ['one entry of over 32 KiB', [`Bash(${'*a'.repeat(17_000)})`], ['limit/tool-list']],
])('judges a list of %s', (_name, denied, rules) => {
  expect(rulesOf(analyse(ossa('a', { tools: { denied } })))).toEqual(rules);
});

it('keeps a child from being flattened without the list', () => {
  const analysis = analyse(
    ossa('base', { tools: { denied: commands(1001) } }),
    ossa('child', { extends: parents('base') }),
  );
  const blockers = analysis.blockers(analysis.named('child'));
  expect(blockers.map(({ rule }) => rule)).toContain('limit/tool-list');
});
