import { parseCall } from '@/lib/core/permissions/call';
import { isKnownTool } from '@/lib/core/tools/tool-name';

export const CALL_KINDS = [
  ['Bash', 'Run'],
  ['Write', 'Write'],
  ['Read', 'Read'],
  ['WebFetch', 'Fetch'],
] as const;

export type CallKind = (typeof CALL_KINDS)[number][0];

/** What someone most likely means by what they typed. Undefined where it is a whole call already. */
export function kindOfTyped(text: string): CallKind | undefined {
  const call = parseCall(text);
  if (call && isKnownTool(call.tool)) return undefined;
  if (/^https?:\/\/\S+$/i.test(text)) return 'WebFetch';
  return /^\S*[./]\S*$/.test(text) && !/^\.\/\S+\.sh$/.test(text) ? 'Write' : 'Bash';
}
