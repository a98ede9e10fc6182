import type { Finding } from '../document/problem';
import { nearest, quote } from '../document/wording';
import { Analysis } from '../language/analysis';
import { ownNameOf } from '../language/role-document';
import { taskText, type TaskExpectation } from '../workspace/expectation';
import { pickable, rankFor } from './route';

/** What is wrong if a task does not lead to its agent. A tie for the first place counts as first. */
export function taskFinding(
  analysis: Analysis,
  { task, agent, client, index }: TaskExpectation,
  root: string,
): Finding | undefined {
  const items = analysis.items().filter(({ file }) => analysis.placeOf(file).root === root);
  const offered = pickable(analysis, items, client);
  const meant = offered.filter((one) => one.name === agent || ownNameOf(one) === agent);
  const finding = { rule: 'expect/not-picked', severity: 'error' } as const;
  if (meant.length === 0) {
    const near = nearest(agent, offered.map(ownNameOf));
    const advice = near === undefined ? '' : ` Did you mean ${quote(near)}?`;
    const message = `A model is offered no agent or skill called ${quote(agent)}.${advice}`;
    return { ...finding, path: ['expect', index, 'agent'], message };
  }

  const ranked = rankFor(task, offered);
  const [first] = ranked;
  const own = ranked.find(({ id }) => meant.some((document) => document.id === id));
  if (own && own.score === first?.score) return undefined;
  const reason =
    own && first
      ? `${quote(first.name)} comes first, for ${first.why}`
      : 'no word of the task is in its name or its description';
  const message = `It is expected that ${taskText({ task, agent })}, but ${reason}. This is an estimate of a model’s choice.`;
  return { ...finding, path: ['expect', index, 'task'], message };
}
