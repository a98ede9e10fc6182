// How much of one repository's set-up each tool gets from Claude Code to Copilot.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unpack } from '../lib/testing/reference';
import type { Figure } from './figures';

const ROLESMITH = resolve('dist/rolesmith.js');
const SET_UP = 'shanraisshan+claude-code-best-practice';
const COUNTED = ['agent', 'skill', 'command', 'hook', 'server'];
/** Where ruler wants what Claude Code has. It has no command that imports. */
const FOR_RULER = {
  '.claude/agents': '.ruler/agents',
  '.claude/skills': '.ruler/skills',
  'CLAUDE.md': '.ruler/AGENTS.md',
  '.mcp.json': '.ruler/mcp.json',
};

function run(cwd: string, node: string, program: string, line: string): string {
  return execFileSync(node, [program, ...line.split(' ')], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
}

function itemsIn(folder: string): number {
  const listed = run(folder, process.execPath, ROLESMITH, 'list . --format json');
  const { items } = JSON.parse(listed) as { items: { kind: string }[] };
  return items.filter(({ kind }) => COUNTED.includes(kind)).length;
}

/** `move` fills the empty folder `out`. */
function delivered(scratch: string, move: (source: string, out: string) => void): number {
  const source = unpack(SET_UP, mkdtempSync(join(scratch, 'source-')));
  for (const other of ['.github', '.vscode', '.codex', '.agents'])
    rmSync(join(source, other), { recursive: true, force: true });
  const out = mkdtempSync(join(scratch, 'out-'));
  move(source, out);
  // Rolesmith's receipts would hide its files from `list`, and ruler's input is no result.
  for (const own of ['.rolesmith', '.ruler'])
    rmSync(join(out, own), { recursive: true, force: true });
  return itemsIn(out);
}

export function deliveredBesidePeers(scratch: string, peers: string): Figure[] {
  const ours = delivered(scratch, (source, out) => {
    const args = 'export . --to copilot --allow-widening --out'.split(' ');
    execFileSync(process.execPath, [ROLESMITH, ...args, out], { cwd: source, stdio: 'ignore' });
  });
  const rulesync = delivered(scratch, (source, out) => {
    const node = process.env.RULESYNC_NODE ?? process.execPath;
    const program = join(peers, '.bin/rulesync');
    // It fails here on a Node.js that is too old, rather than count as delivering nothing.
    run(source, node, program, '--version');
    // One file that it rejects ends a run, so each kind has its own.
    for (const kind of ['subagents', 'skills', 'commands', 'hooks', 'mcp']) {
      const args = `convert --from claudecode --to copilot -f ${kind}`.split(' ');
      spawnSync(node, [program, ...args], { cwd: source });
    }
    for (const own of ['.github', '.vscode'].filter((name) => existsSync(join(source, name))))
      cpSync(join(source, own), join(out, own), { recursive: true });
  });
  const ruler = delivered(scratch, (source, out) => {
    for (const [from, to] of Object.entries(FOR_RULER))
      cpSync(join(source, from), join(out, to), { recursive: true });
    const line = 'apply --subagents --agents copilot --local-only --no-gitignore --no-backup';
    run(out, process.execPath, join(peers, '.bin/ruler'), line);
  });
  return Object.entries({ rulesync, ruler }).map(([peer, beside]) => ({
    work: `Items of claude-code-best-practice that arrive in Copilot, beside ${peer}`,
    unit: 'items',
    ours,
    beside,
  }));
}
