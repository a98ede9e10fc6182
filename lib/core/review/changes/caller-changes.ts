// What an agent gains because one that it may call has gained it.
import { groupBy } from '../../document/grouping';
import { quote } from '../../document/wording';
import type { Analysis } from '../../language/analysis';
import { agentPolicy } from '../../language/permissions/agent-policy';
import { policiesOf } from '../../language/permissions/policies';
import { callText, type Call } from '../../permissions/call';
import { gainsBetween, meaningOf } from '../../permissions/gains';
import { TooManyRulesError } from '../../permissions/overlaps';
import { decide, isLooser, NO_CALLS, type Answer } from '../../permissions/policy';
import { reachedThrough } from '../permissions/ask-all';
import { Delegation } from '../permissions/delegation';
import { subjectsOf, type Subject } from '../permissions/subjects';
import type { Via } from '../permissions/types';
import { chainText } from '../permissions/wording';
import { ownGains } from './call-changes';
import type { Change } from './change';
import { callNames } from './gain-changes';
import type { RolePair } from './pairs';
import { stateOf } from './role-state';

/** The agents that gain are listed whatever the number. This only bounds what is said of their callers. */
const MOST_CALLS = 40;

/** The calls that these agents gain, whole tools first. */
function gainedCalls(before: Analysis, after: Analysis, pairs: readonly RolePair[]): Call[] {
  const [calls, seen] = [new Map<string, Call>(), new Set<string>()];
  for (const pair of pairs) {
    const [earlier, later] = [
      pair.before && stateOf(before, pair.before),
      pair.after && stateOf(after, pair.after),
    ];
    if (!later?.agent) continue;
    const policy = agentPolicy(later.agent, later.project);
    const key =
      meaningOf(policy) +
      (earlier?.agent ? meaningOf(agentPolicy(earlier.agent, earlier.project)) : '');
    if (seen.has(key)) continue;
    seen.add(key);
    try {
      const gains = earlier?.agent ? ownGains(earlier, later) : gainsBetween(NO_CALLS, policy);
      for (const { call } of gains) calls.set(callText(call), call);
    } catch (error) {
      if (!(error instanceof TooManyRulesError)) throw error;
    }
  }
  return [...calls.values()]
    .sort((a, b) => Number(a.input !== undefined) - Number(b.input !== undefined))
    .slice(0, MOST_CALLS);
}

interface Reach {
  answer: Answer;
  via?: Via;
}

/** For a call: how far each agent gets with it, by its id. */
function reachIn(analysis: Analysis): (call: Call) => Map<string, Reach> {
  const subjects = subjectsOf(policiesOf(analysis));
  const delegation = new Delegation(subjects);
  return (call) => {
    const own = new Map(
      subjects.map((subject) => [subject, subject.policy && decide(subject.policy, call).answer]),
    );
    const vias = reachedThrough(delegation, (subject) => own.get(subject));
    const reachOf = (subject: Subject): Reach => {
      const via = vias.get(subject);
      return { answer: via?.answer ?? own.get(subject) ?? 'allow', via };
    };
    return new Map(subjects.map((subject) => [subject.id, reachOf(subject)]));
  };
}

/** By the caller's later id. `widened` are the pairs that gain access themselves. */
export function callerChanges(
  before: Analysis,
  after: Analysis,
  pairs: readonly RolePair[],
  widened: readonly RolePair[],
): Map<string, Change[]> {
  const calls = gainedCalls(before, after, widened);
  if (calls.length === 0) return new Map();
  const [earlier, later] = [reachIn(before), reachIn(after)];
  const found = calls.flatMap((call) => {
    const [was, is] = [earlier(call), later(call)];
    return pairs.flatMap(({ before: old, after: caller }) => {
      const [from, to] = [was.get(old?.id ?? ''), is.get(caller?.id ?? '')];
      return caller && from && to?.via && isLooser(to.answer, from.answer)
        ? { id: caller.id, call, chain: chainText(to.via) }
        : [];
    });
  });

  const changesOf = (gains: typeof found): Change[] =>
    Array.from(
      groupBy(gains, ({ chain }) => chain),
      ([chain, alike]) => {
        const isWhole = (tool: string): boolean =>
          alike.some(({ call }) => call.tool === tool && call.input === undefined);
        const plain = alike
          .map(({ call }) => call)
          .filter(({ tool, input }) => input === undefined || !isWhole(tool));
        return {
          field: '$',
          type: 'added',
          widened: true,
          detail: `Gains ${callNames(plain)} by calling ${quote(chain)}.`,
        };
      },
    );
  return new Map(
    Array.from(
      groupBy(found, ({ id }) => id),
      ([id, gains]) => [id, changesOf(gains)],
    ),
  );
}
