import { splitList, splitOutsideBrackets } from '../document/split-list';
import type { Value } from '../document/value';
import { BUILT_IN_TOOLS, isKnownTool, parseTool } from './tool-name';

/** Also takes `Read Grep` and `Read; Grep`, but leaves a phrase such as `all but Bash` whole. */
export function readToolList(value: Value | undefined): string[] {
  const tools = splitList(value).flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /[\s;]/).filter(Boolean);
    return words.every(isKnownTool) ? words : entry;
  });
  return [...new Set(tools)];
}

/** `bash` as `Bash`. */
export function withRightCase(tool: string): string {
  const { name } = parseTool(tool);
  const right = BUILT_IN_TOOLS.find((known) => known.toLowerCase() === name.toLowerCase());
  return right ? tool.replace(name, right) : tool;
}

/** One word, which no client can split or take for a pattern. */
export function isPlainName(tool: string): boolean {
  return /^[\w.-]+$|^mcp__([\w.-]+__)?\*$/.test(tool);
}
