// What a change of a project's settings does to the calls of its agents.
import type { Analysis } from '../../../language/analysis';
import { agentPolicy, type AgentPolicy } from '../../../language/permissions/agent-policy';
import { policiesOf } from '../../../language/permissions/policies';
import type { Project } from '../../../language/permissions/project';
import { gainsBetween, meaningOf, type Gain } from '../../../permissions/gains';
import { decide, isLooser } from '../../../permissions/policy';
import { acrossRenames } from '../call-changes';
import type { FieldChange } from '../field-changes';
import { gainChanges, orTooMany } from '../gain-changes';
import type { RolePair } from '../pairs';
import { renamesIn } from '../renames';
import { stateOf } from '../role-state';

function textsOf({ documents }: Project): string {
  return JSON.stringify(
    documents.map(({ native }) => [native?.context.source.path, native?.context.source.text]),
  );
}

/** The same project on the other side, where it may have no files at all. */
function counterpart({ client, folder }: Project, analysis: Analysis): Project {
  const policies = policiesOf(analysis);
  return policies.project(client, policies.topProject(client).key + folder);
}

interface Sides {
  before: Analysis;
  after: Analysis;
  rolePairs: readonly RolePair[];
}

function gainsIn(earlier: Project, later: Project, { before, after, rolePairs }: Sides): Gain[] {
  const renames = renamesIn(rolePairs);
  const seen = new Set<string>();
  const between = (first: AgentPolicy, second: AgentPolicy, unchanged: AgentPolicy): Gain[] => {
    const key = meaningOf(first) + meaningOf(second);
    if (seen.has(key)) return [];
    seen.add(key);
    const gains = acrossRenames(gainsBetween(first, second), first, renames);
    return gains.filter((gain) =>
      isLooser(decide(unchanged, gain.call).answer, gain.before.answer),
    );
  };

  const [oldMain, newMain] = [
    policiesOf(before).mainAgentOf(earlier),
    policiesOf(after).mainAgentOf(later),
  ];
  const main = policiesOf(after).mainPolicyOf(later);
  // What a main agent with a file gains by that file is told of the file.
  const unchanged =
    oldMain && oldMain.name === newMain?.name
      ? agentPolicy(policiesOf(before).agent(oldMain), later)
      : main;
  const ofAgents = rolePairs.flatMap((pair) => {
    const [old, current] = [
      pair.before && stateOf(before, pair.before),
      pair.after && stateOf(after, pair.after),
    ];
    const isHere = old?.project?.key === earlier.key && old.project.client === earlier.client;
    if (!isHere || !old.agent || !current?.agent) return [];
    return between(
      agentPolicy(old.agent, old.project),
      agentPolicy(current.agent, current.project),
      agentPolicy(old.agent, current.project),
    );
  });
  return [...between(policiesOf(before).mainPolicyOf(earlier), main, unchanged), ...ofAgents];
}

/** For each project whose rules let more through: its two states, and what is gained. */
export function projectChanges(
  sides: Sides,
): { earlier: Project; later: Project; changes: FieldChange[] }[] {
  const { before, after } = sides;
  const projects = new Set([
    ...policiesOf(after).usedProjects(),
    ...policiesOf(before)
      .usedProjects()
      .map((project) => counterpart(project, after)),
  ]);
  return [...projects].flatMap((later) => {
    const earlier = counterpart(later, before);
    const changes =
      textsOf(earlier) === textsOf(later)
        ? []
        : orTooMany(() => gainChanges(gainsIn(earlier, later, sides)));
    return changes.length > 0 ? { earlier, later, changes } : [];
  });
}
