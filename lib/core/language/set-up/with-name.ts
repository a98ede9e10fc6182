import { escapeRegExp } from '../../document/wording';
import type { Need } from '../../formats/items/need';

const RULES: Partial<Record<Need['wants'], RegExp>> = {
  skill: /(?<=\bSkill\()[^)]*/g,
  agent: /(?<=\b(?:Agent|Task)\()[^)]*/g,
};

/**
 * A field's text with another name for an item. A field may hold many rules, and only those about
 * that kind of item change: `Skill(ship)`, and not `Bash(ship it)`.
 */
export function withName(text: string, wants: Need['wants'], name: string, other: string): string {
  const replacer =
    (before: string, after: string) =>
    (part: string): string =>
      part.replace(new RegExp(before + escapeRegExp(name) + after, 'gu'), () => other);
  const start = '(?<![\\p{L}\\d_-])';
  const whole = replacer(start, '(?![\\p{L}\\d_-])');
  if (wants !== 'server') {
    const rules = RULES[wants];
    return rules && text.search(rules) >= 0 ? text.replace(rules, whole) : whole(text);
  }
  if (text.includes('mcp__')) return replacer('(?<=mcp__)', '(?=__|[^\\p{L}\\d_-]|$)')(text);
  // Other clients write `server_tool`, `mcp_server_tool` or `server/tool`.
  return replacer('(?<=^(?:mcp_)?)', '(?![\\p{L}\\d-])')(text);
}
