import { mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runnableClient } from '../lib/core/clients/formats';
import { runClient } from '../lib/verify/run-client';
import { node, ROLESMITH } from './command-line';
import { inTurns, median, type Figure } from './figures';
import { claudeAgents, nameOf, writeFiles } from './roles';

const AGENTS = 50;

export async function verifyBesideStarts(scratch: string, peers: string): Promise<Figure[]> {
  const project = writeFiles(
    mkdtempSync(join(scratch, 'verify-')),
    claudeAgents(AGENTS, '.claude/agents'),
  );
  const programs = join(peers, '@anthropic-ai/claude-code-linux-x64');
  process.env.PATH = [programs, process.env.PATH].join(delimiter);
  const { run } = runnableClient('claude-code');
  const home = mkdtempSync(join(scratch, 'home-'));

  const separately = async (): Promise<number> => {
    const start = performance.now();
    for (let index = 0; index < AGENTS; index++) {
      const command = [run.command, ...run.args('go'), `--agent=${nameOf(index)}`];
      const signal = AbortSignal.timeout(60_000);
      const { code, output } = await runClient({
        run,
        command,
        project,
        scratch: home,
        signal,
        decide: () => [],
      });
      if (code !== 0) throw new Error(output);
    }
    return performance.now() - start;
  };
  const args = [ROLESMITH, 'verify', '--client', 'claude-code'];
  const [ours, beside] = await inTurns(
    1,
    () => node(project, args, { weigh: false }).ms,
    separately,
  );
  const work = '`verify` of 50 agents in Claude Code, beside 50 starts of it';
  return [{ work, unit: 'ms', ours: median(ours), beside: median(beside) }];
}

export async function routeBesideList(scratch: string): Promise<Figure[]> {
  const folder = writeFiles(
    mkdtempSync(join(scratch, 'route-')),
    claudeAgents(1000, '.claude/agents'),
  );
  const timeOf =
    (...args: string[]) =>
    (): number =>
      node(folder, [ROLESMITH, ...args], { weigh: false }).ms;
  const [ours, beside] = await inTurns(
    7,
    timeOf('route', 'report on the work of number 7'),
    timeOf('list'),
  );
  const work = '`route` over 1,000 items, beside `list`';
  return [{ work, unit: 'ms', ours: median(ours), beside: median(beside) }];
}
