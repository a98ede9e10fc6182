import type { Value } from '../../document/value';
import { BUILT_IN_TOOLS, parseMcpTool, parseTool } from '../../tools/tool-name';
import { splitList, splitOutsideBrackets } from '../split-list';

function isClaudeTool(tool: string): boolean {
  return BUILT_IN_TOOLS.includes(parseTool(tool).name) || parseMcpTool(tool) !== undefined;
}

/** Also takes `Read Grep` and `Read; Grep`, but leaves a phrase such as `all but Bash` whole. */
export function readToolList(value: Value | undefined): string[] {
  const tools = splitList(value).flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /[\s;]/).filter(Boolean);
    return words.every(isClaudeTool) ? words : entry;
  });
  return [...new Set(tools)];
}
