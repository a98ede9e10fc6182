import { COMMON_TOOLS, parseMcpTool, parseTool } from '../../tools/tool-name';
import type { Subject } from './subjects';
import type { Column, MatrixQuery } from './types';

/** These always have a column, since a role without a list has them though nobody names them. */
const MAIN_TOOLS = 'Read Grep Glob Edit Write Bash WebFetch WebSearch Agent'.split(' ');

const MOST_SERVERS = 8;
const MOST_COLUMNS = 200;

const REST_COLUMN: Column = { tool: '*', label: 'Other tools', group: 'rest' };

/** The tool whose column an entry falls in. A pattern such as `mcp__*` spans many, and has none. */
export function columnToolOf(entry: string): string | undefined {
  const { name } = parseTool(entry);
  const server = parseMcpTool(name)?.server;
  const tool = server === undefined ? name : `mcp__${server}`;
  return tool.includes('*') ? undefined : tool;
}

export function columnOf(tool: string): Column {
  const server = parseMcpTool(tool)?.server;
  if (server !== undefined) return { tool, label: server, group: 'server' };
  return { tool, label: tool, group: MAIN_TOOLS.includes(tool) ? 'common' : 'other' };
}

/** How many roles name each tool or server. */
function countUses(subjects: readonly Subject[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { policy } of subjects) {
    if (!policy) continue;
    const entries = policy.layers.flat().flatMap(({ entry }) => entry ?? []);
    const servers = policy.servers.map((server) => `mcp__${server}`);
    for (const tool of new Set([...entries, ...servers].map(columnToolOf))) {
      if (tool) uses.set(tool, (uses.get(tool) ?? 0) + 1);
    }
  }
  return uses;
}

/** The main tools, then servers, then the other tools: the common and the most named first. */
export function toolsOf(subjects: readonly Subject[]): Column[] {
  const isCommon = (tool: string): number => Number(COMMON_TOOLS.includes(tool));
  const named = [...countUses(subjects)]
    .sort(([a, usesA], [b, usesB]) => {
      return isCommon(b) - isCommon(a) || usesB - usesA || a.localeCompare(b, 'en');
    })
    .map(([tool]) => columnOf(tool));
  return [
    ...MAIN_TOOLS.map(columnOf),
    ...named.filter(({ group }) => group === 'server'),
    ...named.filter(({ group }) => group === 'other'),
  ];
}

/** A tool that is asked about always has a column. */
export function chooseColumns(tools: readonly Column[], query: MatrixQuery): Column[] {
  const { question, allTools } = query;
  const columns = allTools
    ? tools.slice(0, MOST_COLUMNS)
    : tools.filter(({ group }) => group !== 'other').slice(0, MAIN_TOOLS.length + MOST_SERVERS);
  const asked = question && 'tool' in question ? question.tool : undefined;
  if (asked !== undefined && !columns.some(({ tool }) => tool === asked)) {
    columns.push(columnOf(asked));
  }
  return [...columns, REST_COLUMN];
}
