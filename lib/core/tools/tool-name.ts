/** `Bash(git status *)` has the name `Bash` and the scope `git status *`. */
export interface ToolName {
  name: string;
  scope?: string;
}

const FORMER_NAMES = new Map([['Task', 'Agent']]);

export function parseTool(tool: string): ToolName {
  const open = tool.indexOf('(');
  // `Bash(git log), Write, Bash(ls)` is a list in one entry, and no narrow form of Bash.
  const scoped = open > 0 && tool.endsWith(')') && !/^[^(]*\([^()]*\)\s*,/.test(tool);
  const written = (scoped ? tool.slice(0, open) : tool).trim();
  const name = FORMER_NAMES.get(written) ?? written;
  const scope = scoped ? tool.slice(open + 1, -1).trim() : undefined;
  return scope === undefined ? { name } : { name, scope };
}

const MCP = 'mcp__';

/** The server and tool of `mcp__server__tool`. The tool is `*` where the name means them all. */
export function parseMcpTool(name: string): { server: string; tool: string } | undefined {
  if (!name.startsWith(MCP)) return undefined;
  // Without `split`, which is slow where two long lists are compared pair by pair.
  const divide = name.indexOf('__', MCP.length);
  const server = name.slice(MCP.length, divide < 0 ? undefined : divide);
  const tool = divide < 0 ? '' : name.slice(divide + 2);
  return server ? { server, tool: tool || '*' } : undefined;
}

/** The tools that most roles choose among, under their canonical names. */
export const TOOL_DESCRIPTIONS: Readonly<Record<string, string>> = {
  Read: 'Read files',
  Grep: 'Search inside files',
  Glob: 'Find files by name',
  Edit: 'Change existing files',
  Write: 'Create or replace files',
  NotebookEdit: 'Change Jupyter notebooks',
  Bash: 'Run any command, and so also write files',
  WebFetch: 'Fetch web pages',
  WebSearch: 'Search the web',
  Agent: 'Hand work to other agents',
  Skill: 'Use skills',
  TodoWrite: 'Keep a to-do list',
};

export const COMMON_TOOLS: readonly string[] = Object.keys(TOOL_DESCRIPTIONS);

export const BUILT_IN_TOOLS: readonly string[] = [
  ...COMMON_TOOLS,
  'AskUserQuestion',
  'BashOutput',
  'CronCreate',
  'CronDelete',
  'CronList',
  'EnterPlanMode',
  'EnterWorktree',
  'ExitPlanMode',
  'ExitWorktree',
  'KillShell',
  'LS',
  'LSP',
  'ListMcpResourcesTool',
  'Monitor',
  'MultiEdit',
  'NotebookRead',
  'PowerShell',
  'ReadMcpResourceTool',
  'SendMessage',
  'SlashCommand',
  'TaskCreate',
  'TaskGet',
  'TaskList',
  'TaskOutput',
  'TaskStop',
  'TaskUpdate',
  'TodoRead',
  'ToolSearch',
  'Workflow',
];

export function isKnownTool(tool: string): boolean {
  const { name } = parseTool(tool);
  return name === '*' || BUILT_IN_TOOLS.includes(name) || parseMcpTool(name) !== undefined;
}

/** The agents inside `Agent(a, b)`. */
export function delegatesOf(tool: string): string[] | undefined {
  const { name, scope } = parseTool(tool);
  return name === 'Agent' ? scope?.split(',').map((agent) => agent.trim()) : undefined;
}

/** An `Agent(…)` for other agents, under the name that it was written with. */
export function withDelegates(tool: string, agents: readonly string[]): string {
  return `${tool.slice(0, tool.indexOf('('))}(${agents.join(', ')})`;
}
