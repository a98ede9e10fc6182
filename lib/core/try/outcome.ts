import type { RunAs } from '../formats/client-run';
import type { RoleDocument } from '../language/role-document';
import { differencesOf } from './differences';
import type { InertCopy } from './inert-copy';
import { observe, type Observation } from './observe';
import { predict, type Prediction } from './predict';
import type { ModelRequest } from './request';
import { nameIn, type Start } from './start';

/** What came of running one agent in one client. */
export interface Outcome {
  name: string;
  client: string;
  file: string;
  /** It ran as an export would write it. */
  isExported: boolean;
  predicted: Prediction;
  /** Absent if the client did not load it. */
  observed?: Observation;
  differences: string[];
}

export interface Untried {
  name: string;
  client: string;
  file: string;
  reason: string;
}

export function identityOf(start: Start, agent: RoleDocument): Omit<Untried, 'reason'> {
  const { file } = start.sourceOf?.(agent) ?? agent;
  return { name: nameIn(start, agent), client: start.client.id, file };
}

export function whyUntried(
  { client }: Start,
  { leftOut }: InertCopy,
  agent: RoleDocument,
): string | undefined {
  const isAbsent = leftOut.some(({ file, parts }) => file === agent.file && parts.length === 0);
  return isAbsent
    ? 'Its file cannot be read, or cannot be copied safely.'
    : client.run.whyNotRun?.(agent.parsed.value ?? {});
}

/** Without a request, the client did not load the agent. */
export function outcomeOf(
  start: Start,
  { marks, leftOut }: InertCopy,
  agent: RoleDocument,
  { as, request }: { as: RunAs; request?: ModelRequest },
): Outcome | Untried {
  const identity = identityOf(start, agent);
  const predicted = predict(start, agent, as);
  const observed = request && observe(start, marks, agent, request, predicted);
  if (observed && predicted.loads === 'no' && leftOut.some(({ file }) => file === agent.file))
    return {
      ...identity,
      reason: `The copy loads, but it lacks what may be at fault. ${predicted.reason ?? ''}`,
    };

  const absent = new Set(leftOut.flatMap(({ file, parts }) => (parts.length === 0 ? file : [])));
  const differences = differencesOf(start.client.run, predicted, observed, absent);
  return {
    ...identity,
    isExported: start.sourceOf !== undefined,
    predicted,
    observed,
    differences,
  };
}
