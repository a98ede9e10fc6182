import type { Path } from '../../document/value';
import { delegatesOf, parseTool } from '../../tools/tool-name';

/** An item naming another, or a file, that the client looks up when it runs. */
export interface Need {
  type: 'delegates' | 'handoff' | 'uses' | 'runs' | 'imports';
  wants: 'agent' | 'skill' | 'server' | 'file' | 'plugin';
  /** A name, or a file's or a plugin's path from the workspace's root. */
  target: string;
  /** Where it is written, in the item's own fields. */
  path: Path;
  /** The part of that field that names it, where that is not all. */
  excerpt?: string;
  /** It may be no reference at all, so nothing is wrong if the target is absent. */
  isOptional?: boolean;
  /** The target is a glob, which stands for every file that it matches. */
  isPattern?: boolean;
  /** For a server: one of its tools is named, and not the server itself. */
  isByTool?: boolean;
  /** It stands in a rule about the target. A rename follows it, and it is no dependency. */
  isRule?: boolean;
  /** The name is in the key at `path`, rather than in its value. */
  onKey?: boolean;
}

/** What a permission rule or a matcher names, such as `Agent(helper)` or `mcp__db__query`. */
export function ruleNeeds(rule: string, path: Path): Need[] {
  const place = { type: 'uses', path, isRule: true, isOptional: true } as const;
  const { name, scope = '' } = parseTool(rule);
  const skill = name === 'Skill' ? /^[^\s*]+?(?=:\*$|\s|$)/.exec(scope)?.[0] : undefined;
  const servers = Array.from(
    rule.matchAll(/\bmcp__([\w-]+?)(?=__|$|\|)/g),
    ([, server = '']) => server,
  );
  return [
    ...(delegatesOf(rule) ?? []).map((target): Need => ({ ...place, wants: 'agent', target })),
    ...(skill === undefined ? [] : [{ ...place, wants: 'skill', target: skill } as const]),
    ...servers.map((target): Need => ({ ...place, wants: 'server', target })),
  ];
}
