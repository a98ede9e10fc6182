import { entriesAt, isMap, type Value, type ValueMap } from '../../document/value';
import type { ToolTable } from '../../formats/tool-table';
import { covers, type ToolLimits } from '../../tools/algebra';

export const OPENCODE_TOOLS: ToolTable = [
  ['read', ['Read']],
  ['grep', ['Grep']],
  ['glob', ['Glob']],
  ['edit', ['Edit', 'Write', 'NotebookEdit']],
  ['bash', ['Bash']],
  ['webfetch', ['WebFetch']],
  ['websearch', ['WebSearch']],
  ['task', ['Agent']],
  ['skill', ['Skill']],
  ['todowrite', ['TodoWrite']],
  ['question', ['AskUserQuestion']],
  ['lsp', ['LSP']],
];

/** Keys that name no tool of their own: guards, and tools that `edit` or `glob` stands for. */
const NOT_TOOLS = /^(external_directory|doom_loop|list|todoread|write|patch|multiedit)$/;

interface Rule {
  key: string;
  pattern: string;
  grants: boolean;
}

/** `ask` lets the agent use a tool, with a person's consent. A word that is unknown grants nothing. */
function rulesFor(key: string, setting: Value): Rule[] {
  const patterns: [string, Value][] = isMap(setting) ? Object.entries(setting) : [['*', setting]];
  return patterns.map(([pattern, action]) => ({
    key,
    pattern,
    grants: action === 'allow' || action === 'ask' || action === true,
  }));
}

/** In order, the last match winning. The older `tools` map comes first, as it does in OpenCode. */
function rulesOf({ tools, permission }: ValueMap): Rule[] {
  const switches = entriesAt(tools, []).flatMap(([key, on]) =>
    rulesFor(/^(write|patch|multiedit)$/.test(key) ? 'edit' : key, on),
  );
  // `write: false` beside `edit: true` is ambiguous, and the refusal is put last to win.
  const editRefusals = switches.filter(({ key, grants }) => key === 'edit' && !grants);
  const permissions = isMap(permission)
    ? Object.entries(permission).flatMap(([key, setting]) => rulesFor(key, setting))
    : permission === undefined || permission === null
      ? []
      : rulesFor('*', permission);
  return [...switches, ...editRefusals, ...permissions];
}

function canonicalNames(key: string): readonly string[] {
  const known = OPENCODE_TOOLS.find(([native]) => native === key)?.[1];
  const [, server, tool] = /^([^_*]+)_?(.+)$/.exec(/[_*]/.test(key) ? key : '') ?? [];
  return known ?? [server ? `mcp__${server}__${tool}` : key];
}

interface Verdict {
  whole: boolean;
  /** Patterns that go against `whole`. */
  exceptions: string[];
  /** Patterns refused within those that are granted. */
  refusals: string[];
}

function verdictOn(key: string, rules: Rule[]): Verdict {
  const matching = rules.filter((rule) => covers(rule.key, key));
  const base = matching.findLastIndex(({ pattern }) => pattern === '*');
  const whole = matching[base]?.grants ?? true;
  const later = matching.slice(base + 1);
  const patterns = (grants: boolean): string[] =>
    later.filter((rule) => rule.grants === grants).map(({ pattern }) => pattern);
  // In a path OpenCode's `*` crosses folders, which ours does only when doubled.
  const refusals = patterns(false).map((pattern) =>
    /^(edit|read)$/.test(key) ? pattern.replace(/\*+/g, '**') : pattern,
  );
  return { whole, exceptions: whole ? [] : patterns(true), refusals };
}

/** OpenCode's `permission` and `tools` maps as canonical lists. */
export function opencodeLimits(values: ValueMap): ToolLimits {
  const rules = rulesOf(values);
  const named = rules.map(({ key }) => key).filter((key) => key !== '*' && !NOT_TOOLS.test(key));
  const keys = [...new Set([...OPENCODE_TOOLS.map(([native]) => native), ...named])];
  const othersGranted = verdictOn('any other tool', rules).whole;
  const allowed: string[] = [];
  const denied: string[] = [];
  let needsList = !othersGranted;

  for (const key of keys) {
    const { whole, exceptions, refusals } = verdictOn(key, rules);
    const names = canonicalNames(key);
    const scoped = (patterns: string[]): string[] =>
      names.flatMap((name) => patterns.map((pattern) => `${name}(${pattern})`));
    allowed.push(...(whole ? names : scoped(exceptions)));
    const refusedWhole = !whole && exceptions.length === 0;
    if (!refusedWhole) denied.push(...scoped(refusals));
    else if (othersGranted || named.includes(key)) denied.push(...names);
    // "All tools, but this one only for these patterns" can only be said by listing them all.
    needsList ||= exceptions.length > 0;
  }
  return {
    allowed: needsList ? [...allowed, ...(othersGranted ? ['mcp__*'] : [])] : undefined,
    denied,
  };
}
