import { expect, it } from 'vitest';
import { project } from '../testing/command-line';
import { filesOf, ossa, parents } from '../testing/roles';

const team = () =>
  project(
    Object.fromEntries(
      filesOf(
        ossa('base'),
        ossa('kid', { extends: parents('base') }),
        ossa('heir', { extends: parents('kid') }),
        ossa('alone'),
      ),
    ),
  );

const nodesIn = ({ stdout }) =>
  Array.from(stdout.matchAll(/data-node="(\w+)/g), ([, name]) => name).sort();

it('draws every item as SVG, or those near one', () => {
  const { run } = team();
  const svg = (...more) => run('graph', '.', '--format', 'svg', ...more);
  expect(nodesIn(svg())).toEqual(['alone', 'base', 'heir', 'kid']);
  expect(nodesIn(svg('--focus', 'heir'))).toEqual(['heir', 'kid']);
  expect(run('graph', '.', '--focus', 'heir', '--depth', '2').json().nodes).toHaveLength(3);
});

it('says when there is no such item to focus on', () => {
  const { status, stderr } = team().run('graph', '.', '--focus', 'heirr');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean `heir`?')]);
});
