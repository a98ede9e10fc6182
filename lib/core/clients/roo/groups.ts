import { splitList } from '../../document/split-list';
import { entriesAt, textAt, type Value } from '../../document/value';
import { namedTools } from '../../formats/named-tools';
import { lookUp, type ToolTable } from '../../formats/tool-table';

export const ROO_GROUPS: ToolTable = [
  ['read', ['Read', 'Grep', 'Glob']],
  ['edit', ['Edit', 'Write']],
  ['command', ['Bash']],
  ['mcp', ['mcp__*']],
  ['browser', ['WebFetch']],
  ['modes', ['Agent']],
];

/**
 * A limit on file endings becomes globs. Any other expression is kept as it is, behind `regex:`,
 * where no other tool takes it for a pattern that grants something.
 */
function scopesOf(fileRegex: string): string[] {
  const endings = /^(?:\.\*)?\\\.(?:(\w+)|\(([\w|]+)\))\$$/.exec(fileRegex);
  const list = endings?.[1] ?? endings?.[2];
  return list ? list.split('|').map((ending) => `**/*.${ending}`) : [`regex:${fileRegex}`];
}

function toolsOf(group: Value): readonly string[] {
  const [name, options] = Array.isArray(group) ? group : (entriesAt(group, [])[0] ?? [group]);
  const tools = splitList(name).flatMap((word) => lookUp(ROO_GROUPS, word) ?? word);
  const fileRegex = textAt(options, ['fileRegex']);
  if (fileRegex === undefined) return tools;
  return tools.flatMap((tool) => scopesOf(fileRegex).map((scope) => `${tool}(${scope})`));
}

/** A mode has the tools of its groups, and no others. */
export function allowedByGroups(groups: Value | undefined): string[] {
  return [...new Set((Array.isArray(groups) ? groups : [groups ?? null]).flatMap(toolsOf))];
}

export const ROO_GRANTS = ROO_GROUPS.filter(([group]) => group !== 'browser' && group !== 'modes');

export const rooTools = namedTools({
  label: 'Roo Code',
  key: 'groups',
  grants: ROO_GRANTS,
  translate: toolsOf,
  needsList: true,
});
