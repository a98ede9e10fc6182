import { textAt } from '../../document/value';
import { namedTools } from '../../formats/named-tools';
import { lookUp, type ToolTable } from '../../formats/tool-table';

export const GEMINI_TOOLS: ToolTable = [
  ['read_file', ['Read']],
  ['grep_search', ['Grep']],
  ['glob', ['Glob']],
  ['list_directory', ['Glob']],
  ['replace', ['Edit']],
  ['write_file', ['Write']],
  ['run_shell_command', ['Bash']],
  ['web_fetch', ['WebFetch']],
  ['google_web_search', ['WebSearch']],
  ['write_todos', ['TodoWrite']],
  ['activate_skill', ['Skill']],
  ['ask_user', ['AskUserQuestion']],
  ['invoke_agent', ['Agent']],
  ['read_many_files', ['Read']],
  ['search_file_content', ['Grep']],
];

/** Gemini's server names have no underscore, so the first one ends the name. */
export function canonicalGeminiTool(native: string): readonly string[] {
  if (native === 'mcp_*') return ['mcp__*'];
  const [, server, tool] = /^mcp_([^_]+)_(.+)$/.exec(native) ?? [];
  return server ? [`mcp__${server}__${tool}`] : (lookUp(GEMINI_TOOLS, native) ?? [native]);
}

const NOT_OFFERED = ['read_many_files', 'search_file_content', 'invoke_agent', 'ask_user'];

export const GEMINI_GRANTS = GEMINI_TOOLS.filter(([native]) => !NOT_OFFERED.includes(native));

export function isGeminiTool(tool: string): boolean {
  return /^(\*|mcp_(\*|[^_]+_.+))$/.test(tool) || GEMINI_TOOLS.some(([native]) => native === tool);
}

export const geminiTools = namedTools({
  label: 'Gemini CLI',
  key: 'tools',
  grants: GEMINI_GRANTS,
  translate: (entry) => canonicalGeminiTool(textAt(entry, []) ?? ''),
  mcpName: (server, tool) => `mcp_${server}_${tool}`,
});
