// A role's own lists of tools, as rules.
import { isCovered } from '../tools/algebra';
import { delegatesOf, parseMcpTool, parseTool } from '../tools/tool-name';
import { plainPath, takesPath } from './call';
import type { Entry, Grants } from './grants';
import { commandPatterns, globs, type Pattern } from './pattern';
import type { Answer, Layer, Policy, Rule } from './policy';

/** `mcp__db` stands for all of a server's tools. */
export function toolPattern(name: string): string {
  const mcp = parseMcpTool(name);
  return mcp && name !== 'mcp__*' ? `mcp__${mcp.server}__${mcp.tool}` : name;
}

/** `//` is the disk's root, and `/` the project's. */
export function pathPattern(scope: string): string {
  return plainPath(scope.replace(/^\//, ''));
}

function inputsOf(entry: string): Pattern[] | undefined {
  const { name, scope } = parseTool(entry);
  if (scope === undefined) return undefined;
  if (scope.startsWith('regex:'))
    return [{ syntax: 'regex', source: scope.slice('regex:'.length) }];
  if (takesPath(name)) return globs(pathPattern(scope));
  if (/^(domain:)?\*$/.test(scope)) return undefined;
  return (delegatesOf(entry) ?? [scope]).flatMap((one) => commandPatterns(one));
}

/** The rule for a canonical entry, such as `Bash(git *)`. */
export function entryRule({ entry, origin }: Entry, answer: Answer): Rule {
  return {
    tools: [toolPattern(parseTool(entry).name)],
    inputs: inputsOf(entry),
    answer,
    entry,
    origin,
  };
}

export function unlisted(origin: Rule['origin']): Rule {
  return {
    tools: ['*'],
    answer: 'deny',
    lack: 'unlisted',
    note: 'The list of tools leaves it out.',
    origin,
  };
}

/** Tools that most clients lack. An export gives them to no role that is denied their common twin. */
const TWINS = { PowerShell: 'Bash', Monitor: 'Bash', MultiEdit: 'Edit', NotebookEdit: 'Edit' };

function twinRules({ denied, limits }: Grants): Rule[] {
  if (limits.allowed && !limits.allowed.includes('*')) return [];
  return Object.entries(TWINS).flatMap(([twin, tool]) => {
    const denial = denied.find(({ entry }) => isCovered(tool, [entry]));
    return denial ? { ...entryRule(denial, 'deny'), tools: [twin] } : [];
  });
}

/** A denial wins. Of the allow-lists the farthest ancestor's comes first, since no child can add to it. */
export function listLayers(grants: Grants): Layer[] {
  const { allowed, denied, lists } = grants;
  const passing = (entry: string): Rule => ({ ...entryRule({ entry }, 'allow'), entry: undefined });
  const effective = [
    ...allowed.map((entry) => entryRule(entry, 'allow')),
    unlisted(lists.at(-1)?.origin),
  ];
  return [
    denied.map((entry) => entryRule(entry, 'deny')),
    ...lists.slice(0, -1).map(({ tools, origin }) => [...tools.map(passing), unlisted(origin)]),
    lists.length > 0 ? effective : [],
  ];
}

const policies = new WeakMap<Grants, Policy>();

/** What a role's own lists allow, whichever client runs it. */
export function listPolicy(grants: Grants): Policy {
  const policy = policies.get(grants) ?? { layers: [twinRules(grants), ...listLayers(grants)] };
  policies.set(grants, policy);
  return policy;
}
