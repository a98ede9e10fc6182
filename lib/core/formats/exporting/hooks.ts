import { isMap, listAt, type Value, type ValueMap } from '../../document/value';
import { commitGuard, GUARD_TIMEOUT } from '../commit-guard';
import type { Hooks } from '../draft';
import type { HookSpelling } from '../read-hooks';
import type { ExportRole } from './export-role';
import type { Output } from './output';

const LIMITS: Partial<Record<keyof Hooks, string>> = {
  pre_commit: 'Runs before the agent’s own `git commit`, and blocks it on failure.',
  post_save: 'Runs after the agent’s own edits.',
};

/** For a client that lets a call through when its hook runs out of time. */
export const SLOW_COMMIT = `If it takes over ${GUARD_TIMEOUT} s, the commit goes through.`;

export function reportHook(out: Output, hook: keyof Hooks, caveat?: string): void {
  const detail = [LIMITS[hook], caveat].filter(Boolean).join(' ');
  out.report(['spec', 'hooks', hook], detail ? 'approximated' : 'kept', detail);
}

function entriesFor(
  { spec }: ExportRole,
  out: Output,
  spellings: readonly HookSpelling[],
  caveat?: string,
): [event: string, entry: Value][] {
  return spellings.flatMap((spelling): [string, Value][] => {
    const { hook, event, entry, readOnly, isFormer } = spelling;
    const command = spec.hooks?.[hook];
    if (!command?.trim() || readOnly || isFormer) return [];
    reportHook(out, hook, [caveat, spelling.caveat].filter(Boolean).join(' '));
    return [[event, entry(hook === 'pre_commit' ? commitGuard(command) : command)]];
  });
}

/** The `hooks` field of an agent file, with the hooks that an import kept. Undefined if empty. */
export function hookMap(
  role: ExportRole,
  out: Output,
  spellings: readonly HookSpelling[],
  kept: Value | undefined,
  caveat?: string,
): ValueMap | undefined {
  const events = isMap(kept) ? { ...kept } : {};
  for (const [event, entry] of entriesFor(role, out, spellings, caveat))
    events[event] = [...listAt(events, [event]), entry];
  // An empty list of hooks can make a client drop the agent.
  const filled = Object.entries(events).filter(([event]) => listAt(events, [event]).length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** For a tool that keeps hooks in a file of the whole project. Returns whether there were any. */
export function addProjectHooks(
  role: ExportRole,
  out: Output,
  path: string,
  spellings: readonly HookSpelling[],
  caveat?: string,
): boolean {
  const entries = entriesFor(role, out, spellings, caveat);
  for (const [event, value] of entries)
    out.add({ kind: 'item', path, at: ['hooks', event], value });
  return entries.length > 0;
}

export const PROJECT_WIDE = 'It applies to every agent of the project.';
