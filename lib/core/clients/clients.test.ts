import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CLIENTS } from './clients';

// Lower-case `cursor` is an ordinary word, and MPLP has a field that is named after MetaGPT.
const NAMES = {
  'claude-code': /claude/i,
  copilot: /copilot/i,
  cursor: /\bCursor\b|['"`/]\.?cursor(rules)?['"`/]/,
  codex: /codex/i,
  gemini: /gemini/i,
  opencode: /opencode/i,
  roo: /\broo(modes)?\b/i,

  crewai: /crewai/i,
  metagpt: /metagpt(?!Compatibility)/i,
};

const sources = ['app', 'components', 'lib']
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((path) => `${top}/${path.replaceAll('\\', '/')}`),
  )
  .filter(
    (path) =>
      /\.(tsx?|json)$/.test(path) &&
      !/\.test\.ts$|\/(testing|fixtures|generated|catalogue)\//.test(path),
  )
  .map((path) => [path, readFileSync(path, 'utf8')]);

// AGENTS.md is an open format that many clients read and write, rather than a client.
const ids = CLIENTS.map(({ id }) => id).filter((id) => id !== 'agents-md');

it.each(ids)('%s is named only in its folder and in the list of clients', (id) => {
  const naming = sources.filter(([, text]) => NAMES[id].test(text)).map(([path]) => path);
  const outside = naming.filter((path) => !path.startsWith(`lib/core/clients/${id}/`));
  expect(outside).toEqual(['lib/core/clients/clients.ts']);
});
