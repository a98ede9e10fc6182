import { lookUp, type ToolTable } from '../tool-table';

const READ = ['Read'];
const SEARCH = ['Grep', 'Glob'];
const EDIT = ['Edit', 'Write'];
const SHELL = ['Bash'];

/** The aliases that every Copilot shares, then the command line's names, then VS Code's. */
export const COPILOT_TOOLS: ToolTable = [
  ['read', READ],
  ['search', SEARCH],
  ['edit', EDIT],
  ['execute', SHELL],
  ['web', ['WebFetch', 'WebSearch']],
  ['agent', ['Agent']],
  ['todo', ['TodoWrite']],
  ['skill', ['Skill']],
  ['grep', ['Grep']],
  ['glob', ['Glob']],
  ['create', ['Write']],
  ['web_fetch', ['WebFetch']],
  ['web_search', ['WebSearch']],
  ['view', READ],
  ['Write', EDIT],
  ['MultiEdit', EDIT],
  ['NotebookEdit', EDIT],
  ['NotebookRead', READ],
  ['bash', SHELL],
  ['shell', SHELL],
  ['powershell', SHELL],
  ['task', ['Agent']],
  ['custom-agent', ['Agent']],
  ['update_todo', ['TodoWrite']],
  ['todos', ['TodoWrite']],
  ['TodoWrite', ['TodoWrite']],
  ['WebFetch', ['WebFetch']],
  ['WebSearch', ['WebSearch']],
  ['readFile', READ],
  ['codebase', SEARCH],
  ['textSearch', ['Grep']],
  ['fileSearch', ['Glob']],
  ['listDirectory', ['Glob']],
  ['editFiles', EDIT],
  ['createFile', ['Write']],
  ['editNotebook', ['NotebookEdit']],
  ['runInTerminal', SHELL],
  ['runCommands', SHELL],
  ['fetch', ['WebFetch']],
  ['runSubagent', ['Agent']],
];

/** In `set/tool`, these sets are VS Code's own. Any other is an MCP server. */
export const BUILT_IN_SETS =
  /^(read|search|edit|execute|web|agent|todo|vscode|browser|runCommands|runTasks|runNotebooks|new)$/i;

export function canonicalCopilotTool(native: string): readonly string[] {
  const slash = native.lastIndexOf('/');
  if (slash <= 0) return lookUp(COPILOT_TOOLS, native) ?? [native];
  const [set, tool] = [native.slice(0, slash), native.slice(slash + 1)];
  if (!BUILT_IN_SETS.test(set)) return [`mcp__${set}__${tool}`];
  return lookUp(COPILOT_TOOLS, tool === '*' ? set : tool) ?? [native];
}
