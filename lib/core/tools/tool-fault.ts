import { splitList } from '../document/split-list';
import { nearest, quote } from '../document/wording';
import { BUILT_IN_TOOLS, isKnownTool, parseTool } from './tool-name';

/** Why a tool's name cannot be meant, if it plainly is a slip. */
export function toolNameFault(tool: string): string | undefined {
  if (splitList(tool).length !== 1) return `Give one tool at a time, and not ${quote(tool)}.`;
  if (isKnownTool(tool)) return undefined;
  const { name } = parseTool(tool);
  const lettersOf = (word: string): string => word.toLowerCase().split('').sort().join('');
  const meant =
    nearest(name, BUILT_IN_TOOLS) ??
    BUILT_IN_TOOLS.find((known) => lettersOf(known) === lettersOf(name));
  return meant && `There is no tool ${quote(tool)}. Did you mean ${quote(meant)}?`;
}
