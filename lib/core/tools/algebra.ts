import { remember } from '../document/remember';
import { expandGlobs } from './globs';
import { parseMcpTool, parseTool, type ToolName } from './tool-name';

/** Whether `text` has the pieces between the wildcards of `pattern`, in their order and from end to end. */
export function hasPieces(pattern: string, text: string): boolean {
  const [head = '', ...pieces] = pattern.split('*');
  const tail = pieces.pop() ?? '';
  if (!text.startsWith(head) || !text.endsWith(tail)) return false;
  let position = head.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return position <= text.length - tail.length;
}

/** `{a,b}` and `[ab]` stay whole, so that a wildcard inside one cannot swallow part of another. */
const PATH_TOKEN = /\*+|\{(?:[^{}]|\{[^{}]*\})*\}|\[[^[\]]*\]|[^*]/g;

/** No real pair of paths comes near this. One that passes it is taken only to overlap. */
const MOST_STEPS = 250_000;

/**
 * Whether everything that `narrow` matches is matched by `wide`. A wildcard in `narrow` can only
 * be swallowed by one in `wide`. In paths a single `*` stops at a slash. Takes time in
 * proportion to the product of the lengths, whatever the patterns are.
 */
function patternCovers(wide: string, narrow: string, isPath: boolean): boolean {
  if (!wide.includes('*')) return wide === narrow;
  if (!hasPieces(wide, narrow)) return false;
  if (!isPath) return true;
  if (wide.length * narrow.length > MOST_STEPS) return false;
  const tokenise = (pattern: string): string[] => pattern.match(PATH_TOKEN) ?? [];
  const subject = tokenise(narrow);
  let reached = [true, ...subject.map(() => false)];

  for (const token of tokenise(wide)) {
    const wild = token.startsWith('*');
    const staysInFolder = token === '*';
    const next = [wild && reached[0] === true];
    subject.forEach((item, index) => {
      const crossesFolder = item.includes('/') || item.includes('**');
      const swallowed = next[index] === true && !(staysInFolder && crossesFolder);
      next.push(
        wild ? reached[index + 1] === true || swallowed : reached[index] === true && item === token,
      );
    });
    reached = next;
  }
  return reached.at(-1) === true;
}

function namePattern(name: string): string {
  const mcp = parseMcpTool(name);
  return mcp && mcp.server !== '*' ? `mcp__${mcp.server}__${mcp.tool}` : name;
}

/** The alternatives that a scope stands for. */
function scopesOf({ name, scope }: ToolName): string[] {
  if (scope === undefined) return ['**'];
  if (name === 'Agent') return scope.split(',').map((agent) => agent.trim());
  // `Bash(git:*)` is the older spelling of `Bash(git *)`.
  return [name === 'Bash' ? scope.replace(/:\*$/, ' *') : scope];
}

/** Where a path pattern starts from: past its last `..`, at the disk's root, at home, or in the project. */
function rootOf(path: string): string {
  return /^(?:(?:.*[/\\])?\.\.(?=[/\\]|$)|\/\/|~[^/]*|[A-Za-z]:(?=[/\\]))/s.exec(path)?.[0] ?? '';
}

function pathCovers(wide: string, narrow: string): boolean {
  if (wide === narrow) return true;
  // The `*` of a regular expression is no wildcard.
  if (wide.startsWith('regex:') || narrow.startsWith('regex:')) return false;
  if (!patternCovers(wide, narrow, true)) return false;
  // No wildcard leads out of the folder that it starts in.
  return expandGlobs([narrow]).every((path) => rootOf(path) === rootOf(wide));
}

/** Scopes that are not one pattern to be read from its start. */
const INDIRECT_SCOPE = /^\s*(Agent|Task)|regex:|\.\./;

/**
 * Whether two entries of one tool part ways before any wildcard, as `Bash(git *)` and `Bash(go *)`
 * do. That settles most pairs of two long lists without parsing them.
 */
function partWays(first: string, second: string): boolean {
  if (!first.includes('(')) return false;
  let index = 0;
  while (index < first.length && first[index] === second[index]) index++;
  if (index === first.length || index === second.length) return false;
  const fork = first.slice(0, index + 1) + second.charAt(index);
  if (!/^\w+\([\w /-]*\w\w$/.test(fork)) return false;
  return !INDIRECT_SCOPE.test(first) && !INDIRECT_SCOPE.test(second);
}

/** Whether `wide` permits everything that `narrow` does. */
export function covers(wide: string, narrow: string): boolean {
  if (wide === narrow) return true;
  if (partWays(wide, narrow)) return false;
  const [outer, inner] = [parseTool(wide), parseTool(narrow)];
  if (!patternCovers(namePattern(outer.name), namePattern(inner.name), false)) return false;
  if (outer.scope === undefined) return true;
  const isPath = outer.name !== 'Bash' && outer.name !== 'Agent';
  // Without a scope a tool reaches beyond the project, which `**` does not.
  if (isPath && inner.scope === undefined) return false;
  return scopesOf(inner).every((scope) =>
    scopesOf(outer).some((pattern) =>
      isPath ? pathCovers(pattern, scope) : patternCovers(pattern, scope, false),
    ),
  );
}

/** Whether some text matches both patterns. Any wildcard is taken to match anything, to be safe. */
function patternsMeet(first: string, second: string): boolean {
  const [left, right] = [first.replace(/[*?]+\/?/g, '*'), second.replace(/[*?]+\/?/g, '*')];
  if (!left.includes('*')) return patternCovers(right, left, false);
  if (!right.includes('*')) return patternCovers(left, right, false);
  // With a wildcard in each, the middles can always be made to fit; only the ends can disagree.
  const [a, b] = [left.split('*'), right.split('*')];
  const [headA = '', headB = '', tailA = '', tailB = ''] = [a[0], b[0], a.at(-1), b.at(-1)];
  return (
    (headA.startsWith(headB) || headB.startsWith(headA)) &&
    (tailA.endsWith(tailB) || tailB.endsWith(tailA))
  );
}

/** Patterns with no other wildcards than `*` and `?`, which together match all that a scope might. */
function readingsOf(name: string, scope: string): string[] {
  if (scope.startsWith('regex:')) return ['*'];
  const expanded = expandGlobs([scope]);
  const relative = expanded.map((pattern) => pattern.replace(/^\.?\//, ''));
  // `git push *` also matches `git push`.
  if (name === 'Bash') return [...new Set([scope, scope.replace(/ \*$/, ''), ...relative])];
  if (expanded.some((pattern) => rootOf(pattern).endsWith('..'))) return ['*'];
  // Braces are left only where there were too many to expand.
  return relative.map((pattern) => pattern.replace(/[[{](?:.*[\]}])?/s, '*'));
}

/** Whether there is something that both permit. */
export function overlaps(first: string, second: string): boolean {
  if (partWays(first, second)) return false;
  const [a, b] = [parseTool(first), parseTool(second)];
  if (!patternsMeet(namePattern(a.name), namePattern(b.name))) return false;
  const patternsOf = (tool: ToolName): string[] =>
    scopesOf(tool).flatMap((scope) => readingsOf(tool.name, scope));
  const others = patternsOf(b);
  return patternsOf(a).some((left) => others.some((right) => patternsMeet(left, right)));
}

const LONGEST_PLAIN_SEARCH = 50;
const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

function familyOf(tool: string): string {
  const { name } = parseTool(tool);
  const family = parseMcpTool(name)?.server ?? name;
  return family.includes('*') ? '*' : family;
}

/** The entries of a list that could have to do with a tool. Long lists are indexed, and must not change. */
function relatives(tool: string, list: readonly string[]): readonly string[] {
  if (list.length <= LONGEST_PLAIN_SEARCH || familyOf(tool) === '*') return list;
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((entry) => [familyOf(entry), []]));
    for (const entry of list) index.get(familyOf(entry))?.push(entry);
    indexes.set(list, index);
  }
  return [...(index.get(familyOf(tool)) ?? []), ...(index.get('*') ?? [])];
}

/** An export asks the same of a role's lists many times over, for each client. */
const coveredBy = new WeakMap<readonly string[], (tool: string) => boolean>();

/** The longest run of plain characters in an entry's scope. All that the entry covers has it. */
function plainPartOf(entry: string): string {
  const { name, scope = '' } = parseTool(entry);
  const mcp = parseMcpTool(name);
  if (name === 'Agent') return '';
  const parts = (mcp ? `${mcp.server}*${mcp.tool}` : scope.replace(/:\*$/, '')).split('*');
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest), '');
}

function coverTest(list: readonly string[]): (tool: string) => boolean {
  const entries = list.map((entry) => ({ entry, plain: plainPartOf(entry).trim() }));
  return remember((tool: string) =>
    entries.some(({ entry, plain }) => tool.includes(plain) && covers(entry, tool)),
  );
}

export function isCovered(tool: string, list: readonly string[]): boolean {
  if (list.length <= LONGEST_PLAIN_SEARCH) return list.some((entry) => covers(entry, tool));
  const test = coveredBy.get(list) ?? coverTest(list);
  coveredBy.set(list, test);
  return test(tool);
}

/** What both permit. Patterns that only overlap give nothing, which errs on the narrow side. */
function meet(tool: string, other: string): string | undefined {
  if (covers(other, tool)) return tool;
  if (covers(tool, other)) return other;
  const [first, second] = [parseTool(tool), parseTool(other)];
  if (first.name !== 'Agent' || second.name !== 'Agent') return undefined;
  const shared = scopesOf(first).filter((agent) => scopesOf(second).includes(agent));
  return shared.length > 0 ? `Agent(${shared.join(', ')})` : undefined;
}

/** What is left of `tool` under the allow-list `limit`: itself, narrower forms, or nothing. */
export function narrowTo(tool: string, limit: readonly string[]): string[] {
  if (isCovered(tool, limit)) return [tool];
  return relatives(tool, limit).flatMap((entry) => meet(tool, entry) ?? []);
}

/** No `allowed` means no limit; an empty one means no tools. */
export interface ToolLimits {
  allowed?: string[];
  denied?: string[];
}

/** Whether a role with these limits may use `tool`, denials of a narrower form aside. */
export function permits({ allowed, denied = [] }: ToolLimits, tool: string): boolean {
  return (allowed === undefined || isCovered(tool, allowed)) && !isCovered(tool, denied);
}

/** Limits that grant only what both do. */
export function strictest(first: ToolLimits, second: ToolLimits): ToolLimits {
  const limit = second.allowed;
  const allowed =
    limit && first.allowed
      ? first.allowed.flatMap((tool) => narrowTo(tool, limit))
      : (first.allowed ?? limit);
  const denied = [...new Set([...(first.denied ?? []), ...(second.denied ?? [])])];
  return { allowed: allowed && [...new Set(allowed)], denied };
}

export function sameLimits(first: ToolLimits, second: ToolLimits): boolean {
  const text = (list: string[] | undefined): string =>
    JSON.stringify(list && [...new Set(list)].sort());
  return (
    text(first.allowed) === text(second.allowed) &&
    text(first.denied ?? []) === text(second.denied ?? [])
  );
}
