import { lookUp, type ToolTable } from '../tool-table';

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
