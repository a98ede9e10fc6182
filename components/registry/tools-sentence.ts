import { isCovered, overlaps, type ToolLimits } from '@/lib/core/tools/algebra';

/** What a role can use, in a few words. */
export function toolsSentence({ allowed = ['*'], denied = [] }: ToolLimits): string {
  const usable = allowed.filter((tool) => !isCovered(tool, denied));
  if (usable.length === 0) return 'No tools';
  const exceptions = denied.filter((denial) => usable.some((tool) => overlaps(tool, denial)));
  const tools = usable.includes('*') ? 'Any tool' : usable.join(', ');
  return exceptions.length > 0 ? `${tools} but ${exceptions.join(', ')}` : tools;
}
