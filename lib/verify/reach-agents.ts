// Has a client run each agent as far as its first request to the model.

import { EventEmitter, once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { runnableClient } from '@/lib/core/clients/formats';
import { count } from '@/lib/core/document/wording';
import type { ClientRun, RunAs } from '@/lib/core/formats/client-run';
import { TASK, taskFor } from '@/lib/core/try/request';
import type { Decide, Received } from './mock-model';
import type { Reached, RunOrder } from './protocol';
import { runClient, writeFiles, type Ending } from './run-client';

/** The subagents of one start, and those that run at once. Both are within every client's limits. */
const [MOST_IN_A_START, MOST_AT_ONCE] = [100, 20];
const MAIN_TASK = 'Hand out the tasks.';
const LONGEST_OUTPUT = 400;

function crashOf({ output, code, signal }: Ending): Error {
  const said = stripVTControlCharacters(output)
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_OUTPUT);
  const how = signal
    ? `crashed with ${signal}`
    : `exited with code ${code ?? ''} before it was done`;
  return new Error(`${how}. ${said ? `It said: ${said}` : 'It printed nothing.'}`);
}

function agentOf({ messages }: Received): number | undefined {
  const [number] = messages.flatMap(
    ({ role, text }) => (role === 'user' && TASK.exec(text)?.[1]) || [],
  );
  return number === undefined ? undefined : Number(number);
}

export class AgentRunner {
  private readonly run: ClientRun;
  private readonly project: string;
  private readonly reached = new Set<number>();

  constructor(
    private readonly order: RunOrder,
    private readonly cancelled: AbortSignal,
    private readonly report: (reached: Reached) => void,
  ) {
    this.run = runnableClient(order.client).run;
    this.project = join(order.folder, 'project');
  }

  /** Throws if the client hangs or crashes. */
  async runAll(): Promise<void> {
    const { agents, files } = this.order;
    mkdirSync(this.project);
    writeFiles(this.project, files);

    const numbers = [...agents.keys()];
    const subagents = numbers.filter((number) => agents[number]?.as === 'subagent');
    // With no subagent too, since only this start tells a broken client from an agent that it refuses.
    do await this.delegate(subagents.splice(0, MOST_IN_A_START));
    while (subagents.length > 0);
    // Settings may keep the main agent from calling one that the user can still start.
    for (const number of numbers) if (!this.reached.has(number)) await this.startAs(number);
  }

  /** Returns whether it was the agent's own request. */
  private note(agent: number, as: RunAs, { tools, messages, userAgent }: Received): boolean {
    const { mark = '' } = this.order.agents[agent] ?? {};
    if (this.reached.has(agent) || !messages.some(({ text }) => text.includes(mark))) return false;
    this.reached.add(agent);
    const version = this.run.version?.exec(userAgent)?.[1];
    this.report({ agent, as, request: { tools, messages, results: [] }, version });
    return true;
  }

  private async delegate(numbers: readonly number[]): Promise<void> {
    const { run, order } = this;
    const calls = numbers.map((number) =>
      run.delegate(order.agents[number]?.name ?? '', taskFor(number)),
    );
    const [heard, events] = [new Set<number>(), new EventEmitter()];
    let made = 0;

    const ending = await this.start(run.args(MAIN_TASK), async (request, finish) => {
      const agent = agentOf(request);
      if (agent !== undefined) {
        this.note(agent, 'subagent', request);
        heard.add(agent);
        events.emit('heard');
        return run.finish ? [run.finish] : [];
      }
      // A client also asks for such things as a title.
      if (request.results.length < made || (request.tools.length === 0 && made === 0)) return [];
      const started = request.results.filter((result) => run.started?.test(result));
      while (heard.size < started.length) await once(events, 'heard');
      const next = calls.slice(made, made + MOST_AT_ONCE);
      made += next.length;
      if (next.length === 0) finish();
      return next;
    });
    if (ending) throw crashOf(ending);
  }

  private async startAs(number: number): Promise<void> {
    const choice = this.run.asMain?.(this.order.agents[number]?.name ?? '');
    if (!choice) return;
    const ending = await this.start(
      [...this.run.args(taskFor(number)), ...choice],
      (request, finish) => {
        if (this.note(number, 'main', request)) finish();
        return [];
      },
    );
    // A client exits with an error where it has no such agent.
    if (ending?.signal) throw crashOf(ending);
  }

  /** Returns how the client ended, unless `finish` ended it. */
  private async start(
    args: readonly string[],
    decide: (request: Received, finish: () => void) => ReturnType<Decide>,
  ): Promise<Ending | undefined> {
    const { run, project, cancelled } = this;
    const { program, plugin, folder, timeoutSeconds } = this.order;
    const [finished, hung] = [new AbortController(), new AbortController()];
    const timer = setTimeout(() => hung.abort(), timeoutSeconds * 1000);
    const pluginArgs = plugin === undefined ? [] : (run.withPlugin?.(join(project, plugin)) ?? []);

    const ending = await runClient({
      run,
      command: [program, ...args, ...pluginArgs],
      project,
      scratch: folder,
      signal: AbortSignal.any([cancelled, finished.signal, hung.signal]),
      decide: (request) => {
        timer.refresh();
        return decide(request, () => finished.abort());
      },
    }).finally(() => clearTimeout(timer));

    cancelled.throwIfAborted();
    if (finished.signal.aborted) return undefined;
    if (hung.signal.aborted)
      throw new Error(
        `sent the model nothing for ${count(timeoutSeconds, 'second')}, and was stopped.`,
      );
    return ending;
  }
}
