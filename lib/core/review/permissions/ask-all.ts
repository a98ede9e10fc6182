import type { Analysis } from '../../language/analysis';
import { guardsOn } from '../../language/permissions/guards';
import { policiesOf } from '../../language/permissions/policies';
import type { Call } from '../../permissions/call';
import { decide, isLooser, ruleText, type Answer } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';
import { Delegation } from './delegation';
import { subjectsOf, type Subject } from './subjects';
import type { Via } from './types';

export interface Line {
  text: string;
  origin?: Origin;
}

export interface AgentAnswer {
  id: string;
  name: string;
  client?: string;
  isMain?: boolean;
  /** Absent where errors leave it open. */
  answer?: Answer;
  because: Line[];
  guards: Line[];
  /** A delegate whose answer is nearer to `allow`. */
  via?: Via & { answer: Answer };
}

/** For each agent that gets further with a call by handing it on: how, and how far. */
export function reachedThrough(
  delegation: Delegation,
  answerOf: (subject: Subject) => Answer | undefined,
): Map<Subject, Via & { answer: Answer }> {
  const reached = new Map<Subject, Via & { answer: Answer }>();
  for (const answer of ['ask', 'allow'] as const) {
    const holds = (subject: Subject): boolean => !isLooser(answer, answerOf(subject) ?? 'deny');
    for (const [subject, via] of delegation.gains((one) =>
      holds(one) ? { grade: 'full' } : undefined,
    ))
      if (via.grade === 'full') reached.set(subject, { ...via, answer });
  }
  return reached;
}

/** Every agent's answer to one call. */
export function askAll(analysis: Analysis, call: Call, client?: string): AgentAnswer[] {
  const subjects = subjectsOf(policiesOf(analysis), client);
  const agents = subjects.filter(({ takesWork }) => takesWork);
  const decisions = new Map(
    agents.map((agent) => [agent, agent.policy && decide(agent.policy, call)]),
  );
  const vias = reachedThrough(
    new Delegation(subjects),
    (subject) => decisions.get(subject)?.answer,
  );
  return Array.from(decisions, ([agent, decision]) => {
    const { id, name, runsIn, isMain, policy, fault } = agent;
    const rules = decision?.because.map((rule) => ({ text: ruleText(rule), origin: rule.origin }));
    const guards = decision?.answer === 'deny' ? [] : guardsOn(policy?.guards ?? [], call, runsIn);
    return {
      id,
      name,
      client: runsIn,
      isMain,
      answer: decision?.answer,
      because: rules ?? (fault ? [{ text: fault.message, origin: fault.origin }] : []),
      guards: guards.map(({ text, origin }) => ({ text, origin })),
      via: vias.get(agent),
    };
  });
}
