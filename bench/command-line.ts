import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unpack } from '../lib/testing/reference';
import { inTurns, median, type Figure } from './figures';
import { claudeAgents, ossaRoles, writeFiles, type Files } from './roles';

export const ROLESMITH = resolve('dist/rolesmith.js');
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(`\\n${process.resourceUsage().maxRSS}`))";

interface Cost {
  ms: number;
  MB: number;
}

/** The whole process: its time on the clock, and its peak resident memory. */
export function node(cwd: string, args: string[], { weigh = true, statuses = [0] } = {}): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    [...(weigh ? ['--import', REPORT_MEMORY] : []), ...args],
    {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const ms = performance.now() - start;
  if (!statuses.includes(status ?? -1))
    throw new Error(`${args.join(' ')} failed: ${stderr.slice(-500)}`);
  return { ms, MB: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** In a new folder each time, since both tools skip work that is done. */
function inFreshFolder(scratch: string, files: Files, args: string[]): Cost {
  const folder = writeFiles(mkdtempSync(join(scratch, 'run-')), files);
  const cost = node(folder, args);
  rmSync(folder, { recursive: true });
  return cost;
}

function timeAndMemory(work: string, [ours, beside]: [Cost[], Cost[]]): Figure[] {
  return (['ms', 'MB'] as const).map((unit) => ({
    work: `${work}: ${unit === 'ms' ? 'time' : 'memory'}`,
    unit,
    ours: median(ours.map((cost) => cost[unit])),
    beside: median(beside.map((cost) => cost[unit])),
  }));
}

export async function exportBesideRuler(scratch: string, peers: string): Promise<Figure[]> {
  const ours = [
    ROLESMITH,
    ...'export .claude --to copilot,codex --out . --allow-widening'.split(' '),
  ];
  const flags =
    'apply --subagents --agents copilot,codex --local-only --no-gitignore --no-backup --no-mcp';
  const ruler = [join(peers, '.bin/ruler'), ...flags.split(' ')];
  const rulerFiles = claudeAgents(1000, '.ruler/agents').set('.ruler/AGENTS.md', 'Be brief.\n');
  const costs = await inTurns(
    9,
    () => inFreshFolder(scratch, claudeAgents(1000, '.claude/agents'), ours),
    () => inFreshFolder(scratch, rulerFiles, ruler),
  );
  return timeAndMemory('`export` of 1,000 agents, beside ruler', costs);
}

export async function validateBesideNode(scratch: string): Promise<Figure[]> {
  const folder = writeFiles(mkdtempSync(join(scratch, 'one-')), ossaRoles(1));
  const timeOf =
    (...args: string[]) =>
    (): number =>
      node(folder, args, { weigh: false }).ms;
  const [ours, bare] = await inTurns(21, timeOf(ROLESMITH, 'validate', '.'), timeOf('-e', '0'));
  return [
    {
      work: '`validate` of one role, beside `node -e 0`',
      unit: 'ms',
      ours: median(ours),
      beside: median(bare),
    },
  ];
}

export async function validateBesideLinter(scratch: string, peers: string): Promise<Figure[]> {
  const folder = unpack('opendatahub-io+odh-dashboard', join(scratch, 'repository'));
  // Finding problems is no failure of the run.
  const timeOf =
    (...args: string[]) =>
    (): number =>
      node(folder, args, { weigh: false, statuses: [0, 1] }).ms;
  const [ours, beside] = await inTurns(
    11,
    timeOf(ROLESMITH, 'validate', '.'),
    timeOf(join(peers, '.bin/claudelint'), 'check-all', '--no-cache'),
  );
  const work = '`validate` of odh-dashboard, beside `claudelint check-all`';
  return [{ work, unit: 'ms', ours: median(ours), beside: median(beside) }];
}

function under(folder: string, files: Files): [string, string][] {
  return Array.from(files, ([path, text]) => [`${folder}/${path}`, text]);
}

const JOBS: [command: string, files: (count: number) => Files][] = [
  ['import . --out roles', (count) => claudeAgents(count, '.claude/agents')],
  ['validate .', ossaRoles],
  ['export . --to claude-code --out out', ossaRoles],
  [
    'diff old new',
    (count) =>
      new Map([
        ...under('old', ossaRoles(count)),
        ...under('new', ossaRoles(count, 'families', ['Read'])),
      ]),
  ],
];

export async function commandsAtScale(scratch: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [command, filesOf] of JOBS) {
    const args = command.split(' ');
    const run = (count: number) => (): Cost =>
      inFreshFolder(scratch, filesOf(count), [ROLESMITH, ...args]);
    const work = `\`${args[0] ?? ''}\` of 10,000 roles, beside 1,000`;
    figures.push(...timeAndMemory(work, await inTurns(1, run(10_000), run(1000))));
  }
  return figures;
}
