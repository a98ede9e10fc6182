import { textAt } from '../../document/value';
import { namedTools } from '../../formats/named-tools';
import { lookUp, type ToolTable } from '../../formats/tool-table';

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

/** The names to write, as the command line grants them. A canonical name is never passed on: `Write` edits too. */
export const COPILOT_GRANTS: ToolTable = [
  ['read', ['Read']],
  ['search', ['Grep', 'Glob']],
  ['grep', ['Grep']],
  ['glob', ['Glob']],
  ['edit', ['Edit', 'Write']],
  ['edit/editFiles', ['Edit']],
  ['create', ['Write']],
  ['execute', ['Bash']],
  ['web', ['WebFetch', 'WebSearch']],
  ['web_fetch', ['WebFetch']],
  ['web_search', ['WebSearch']],
  ['agent', ['Agent']],
  ['todo', ['TodoWrite']],
];

/** VS Code's own harness ignores the command line's names, so its own are written beside them. */
export const VS_CODE_NAMES: ReadonlyMap<string, string> = new Map([
  ['grep', 'search/textSearch'],
  ['glob', 'search/fileSearch'],
  ['create', 'edit/createFile'],
  ['web_fetch', 'web/fetch'],
]);

export const copilotTools = namedTools({
  label: 'Copilot',
  key: 'tools',
  grants: COPILOT_GRANTS,
  translate: (entry) => canonicalCopilotTool(textAt(entry, []) ?? ''),
  mcpName: (server, tool) => `${server}/${tool}`,
});
