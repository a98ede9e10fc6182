import { availableParallelism } from 'node:os';
import { deepEqual } from 'fast-equals';
import pLimit from 'p-limit';
import type { RunnableClient } from '@/lib/core/clients/formats';
import { quote } from '@/lib/core/document/wording';
import type { RunAs } from '@/lib/core/formats/client-run';
import type { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { inertCopy, type Omission } from '@/lib/core/try/inert-copy';
import {
  identityOf,
  outcomeOf,
  whyUntried,
  type Outcome,
  type Untried,
} from '@/lib/core/try/outcome';
import { planStarts } from '@/lib/core/try/plan';
import { nameIn, type Start } from '@/lib/core/try/start';
import { runOf } from '@/lib/core/try/try-agent';
import type { ClientOutcome, Verification } from '@/lib/core/try/verification';
import { isolatingCommand } from './isolation';
import { findProgram, launch, type Launcher } from './launch';
import { USUAL_TIMEOUT_SECONDS, type Reached } from './protocol';

const MOST_AT_ONCE = 4;

export interface VerifyOptions extends Pick<Launcher, 'runner' | 'signal'> {
  as?: RunAs;
  timeoutSeconds?: number;
  /** Called as a client starts, and as each of its agents is done. */
  onProgress?: (client: RunnableClient, done: number, total: number) => void;
}

class Verifier {
  readonly result: Verification;
  private readonly launcher: Launcher;
  /** The clients that have run some agent. */
  private readonly working = new Set<RunnableClient>();

  constructor(
    private readonly analysis: Analysis,
    private readonly options: VerifyOptions,
  ) {
    const isolation = isolatingCommand();
    this.launcher = { runner: options.runner, signal: options.signal, isolation };
    this.result = {
      outcomes: [],
      untried: [],
      clients: [],
      leftOut: [],
      isNetworkCutOff: isolation.length > 0,
    };
  }

  async verifyIn(client: RunnableClient, agents: readonly RoleDocument[]): Promise<void> {
    const { result, options } = this;
    const { id, label, run } = client;
    const program = findProgram(run.command);
    if (program === undefined) {
      const message = `${label} is not installed: there is no ${quote(run.command)} on the PATH.`;
      return void result.clients.push({ client: id, status: 'missing', message });
    }
    const state: ClientOutcome = { client: id, status: 'ran' };
    result.clients.push(state);
    const { starts, untried } = planStarts(this.analysis, client, agents);
    for (const {
      agent: { name, file },
      reason,
    } of untried)
      result.untried.push({ name, client: id, file, reason });

    const total = starts.reduce((sum, start) => sum + start.agents.length, 0);
    let done = 0;
    const advance = (amount: number): void => options.onProgress?.(client, (done += amount), total);
    advance(0);
    const limit = pLimit(Math.min(availableParallelism(), MOST_AT_ONCE));
    // All are awaited, so that each has cleaned up before a cancellation is passed on.
    const settled = await Promise.allSettled(
      starts.map((start) => limit(() => this.run(start, program, state, advance))),
    );
    for (const outcome of settled) {
      if (outcome.status === 'rejected') throw outcome.reason;
      for (const one of outcome.value) {
        if ('reason' in one) result.untried.push(one);
        else result.outcomes.push(one);
      }
    }
  }

  private async run(
    start: Start,
    program: string,
    state: ClientOutcome,
    advance: (amount: number) => void,
  ): Promise<(Outcome | Untried)[]> {
    const { as: asked, timeoutSeconds = USUAL_TIMEOUT_SECONDS } = this.options;
    const copy = inertCopy(start);
    this.noteLeftOut(copy.leftOut);
    const tried = start.agents.filter((agent) => whyUntried(start, copy, agent) === undefined);
    const agents = tried.map((agent) => ({
      name: nameIn(start, agent),
      as: runOf(start, agent, asked),
      mark: copy.marks.startOf(agent),
    }));
    const order = {
      client: start.client.id,
      program,
      files: [...copy.files],
      plugin: start.plugin,
      agents,
      timeoutSeconds,
    };

    const reached = new Map<RoleDocument | undefined, Reached>();
    const onReached = (one: Reached): void => {
      reached.set(tried[one.agent], one);
      state.version ??= one.version;
      this.working.add(start.client);
      advance(1);
    };
    // A client that hangs would take its timeout again for each plugin.
    const isSkipped = state.status === 'failed' && !this.working.has(start.client);
    const failure = isSkipped ? 'failed.' : await launch(order, this.launcher, onReached);
    if (failure !== undefined) {
      state.status = 'failed';
      state.message ??= `${start.client.label} ${failure}`;
    }
    advance(start.agents.length - reached.size);

    return start.agents.map((agent) => {
      const hasFailed = failure !== undefined && !reached.has(agent);
      const reason =
        whyUntried(start, copy, agent) ??
        (hasFailed ? `${start.client.label} failed first.` : undefined);
      if (reason !== undefined) return { ...identityOf(start, agent), reason };
      return outcomeOf(
        start,
        copy,
        agent,
        reached.get(agent) ?? { as: runOf(start, agent, asked) },
      );
    });
  }

  private noteLeftOut(omissions: readonly Omission[]): void {
    const { leftOut } = this.result;
    leftOut.push(
      ...omissions.filter((omission) => !leftOut.some((known) => deepEqual(known, omission))),
    );
  }
}

/** Runs agents in the clients that are installed. Rejects once the signal is aborted, and leaves nothing behind. */
export async function verifyAgents(
  analysis: Analysis,
  agents: ReadonlyMap<RunnableClient, readonly RoleDocument[]>,
  options: VerifyOptions,
): Promise<Verification> {
  const verifier = new Verifier(analysis, options);
  for (const [client, own] of agents) await verifier.verifyIn(client, own);
  return verifier.result;
}
