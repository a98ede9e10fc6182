import { entriesAt, type Value, type ValueMap } from '../../document/value';
import { expandGlobs } from '../../tools/globs';
import { parseTool } from '../../tools/tool-name';

export function scopesIn(list: readonly string[], tool: string): string[] {
  return list.flatMap((entry) => {
    const { name, scope } = parseTool(entry);
    if (name !== tool || scope === undefined) return [];
    return tool === 'Agent'
      ? scope.split(',').map((agent) => agent.trim())
      : scope.replace(/:\*$/, ' *');
  });
}

/** OpenCode's `*` crosses folders and its `?` is a wildcard, so only patterns that mean the same may grant. */
export function grantsNoMore(key: string, pattern: string): boolean {
  if (pattern.includes('?') || pattern.startsWith('regex:')) return false;
  return (key !== 'edit' && key !== 'read') || !/\*/.test(pattern.replace(/\*\*(\/\*)?/g, ''));
}

/** A denial may cover more than was asked, but not less. Paths are matched from the project's root. */
export function asDenials(key: string, scopes: string[]): [pattern: string, action: string][] {
  const isPath = key === 'edit' || key === 'read';
  const patterns = isPath
    ? expandGlobs(scopes).map((scope) => scope.replace(/^\.?\//, '').replace(/\*\*\//g, '*'))
    : scopes;
  return patterns.map((pattern) => [pattern.startsWith('regex:') ? '*' : pattern, 'deny']);
}

/** The patterns for which an imported agent asked first, which a new list must not lose. */
export function askedPatterns(kept: ValueMap, key: string): [pattern: string, action: string][] {
  const patterns: [string, Value][] = kept[key] === 'ask' ? [['*', 'ask']] : entriesAt(kept, [key]);
  return patterns.flatMap(([pattern, action]) => (action === 'ask' ? [[pattern, action]] : []));
}

/** A later rule for the same pattern also takes the later place. */
export function ordered(
  rules: readonly (readonly [string, string])[],
): string | Map<string, string> {
  const patterns = new Map<string, string>();
  for (const [pattern, action] of rules) {
    patterns.delete(pattern);
    patterns.set(pattern, action);
  }
  return (patterns.size === 1 && patterns.get('*')) || patterns;
}
