import { expect, it } from 'vitest';
import { loadWorkspace } from '@/lib/cli/load-workspace';
import { project } from '@/lib/testing/command-line';
import { setUps, unpack } from '@/lib/testing/reference';
import { pickable, rankFor } from './route';
import { ROUTE_TASKS } from './testing/route-tasks';

it('puts the right item among the first three for 80% of the tasks', () => {
  const outcomes = Object.entries(ROUTE_TASKS).flatMap(([start, tasks]) => {
    const archive = setUps().find((name) => name.startsWith(start));
    const { analysis } = loadWorkspace([unpack(archive, project().root)]);
    const offered = pickable(analysis, analysis.documents());
    return tasks.map(([task, right]) => {
      const isRight = ({ name }) =>
        name === right || (name.includes(':') && new RegExp(`[:-]${right}$`).test(name));
      expect(offered.some(isRight), right).toBe(true);
      return { task, place: rankFor(task, offered).findIndex(isRight) + 1 };
    });
  });
  const missed = outcomes.filter(({ place }) => place === 0 || place > 3);
  console.log(
    `${outcomes.length - missed.length} of ${outcomes.length} in the first three`,
    missed,
  );
  expect(outcomes).toHaveLength(60);
  expect(missed.length).toBeLessThanOrEqual(12);
});
