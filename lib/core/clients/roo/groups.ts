import { splitList } from '../../document/split-list';
import { entriesAt, textAt, type Value } from '../../document/value';
import { namedTools } from '../../formats/named-tools';
import { lookUp, type ToolTable } from '../../formats/tool-table';
import { globToRegex } from '../../tools/globs';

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

// Roo matches a path as the model wrote it, so `docs/../src/a.ts` would pass for one in `docs`.
const NO_STEP_UP = String.raw`(?!(?:[^]*[/\\])?\.\.(?:[/\\]|$))`;
const NOT_ABSOLUTE = String.raw`(?![/\\]|[A-Za-z]:)`;

/** The `fileRegex` for a scope. No wildcard in it leads out of the folder that it starts in. */
export function fileRegexOf(scope: string): string {
  if (scope.startsWith('regex:')) return scope.slice('regex:'.length);
  // `/docs` starts at the project's root, and `//etc` at the disk's.
  const glob = scope.replace(/^\.?\//, '');
  const [root = ''] = /^\/|^(?:\.\.\/)+/.exec(glob) ?? [];
  const rest = globToRegex(glob.slice(root.length)).slice('^'.length);
  return `^${root.replaceAll('.', '\\.')}${NOT_ABSOLUTE}${NO_STEP_UP}${rest}`;
}

function toolsOf(group: Value): readonly string[] {
  const [name, options] = Array.isArray(group) ? group : (entriesAt(group, [])[0] ?? [group]);
  const tools = splitList(name).flatMap((word) => lookUp(ROO_GROUPS, word) ?? word);
  const fileRegex = textAt(options, ['fileRegex']);
  // Roo takes the option on any group, and follows it on this one alone.
  if (!fileRegex || name !== 'edit') return tools;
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
