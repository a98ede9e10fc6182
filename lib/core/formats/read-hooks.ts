import {
  isEmptyCollection,
  isMap,
  listAt,
  sameValue,
  type Value,
  type ValueMap,
} from '../document/value';
import { guardedCommand } from './commit-guard';
import type { Draft, Hooks } from './draft';

/** How a tool spells one of OSSA's hooks. */
export interface HookSpelling {
  hook: keyof Hooks;
  event: string;
  /** The entry in the event's list that runs `command`. */
  entry: (command: string) => Value;
  /** What the report says of it. */
  caveat?: string;
  /** People write it, so it is read; another spelling is written. */
  readOnly?: boolean;
  /** An earlier release wrote it, so it is read, with its guard; another spelling is written. */
  isFormer?: boolean;
}

/** The shape that most clients share. */
export function nestedHook(matcher?: string, more: ValueMap = {}): HookSpelling['entry'] {
  return (command) => ({
    ...(matcher && { matcher }),
    hooks: [{ type: 'command', ...more, command }],
  });
}

function findCommand(value: Value): string | undefined {
  if (isMap(value) && typeof value.command === 'string') return value.command;
  const [inner] = listAt(value, ['hooks']);
  return inner === undefined ? undefined : findCommand(inner);
}

/**
 * Moves hooks into the draft where they mean exactly what an OSSA hook means. One with another
 * timeout, another matcher or anything else of its own stays in the extension.
 */
export function takeHooks(draft: Draft, spellings: readonly HookSpelling[]): void {
  if (!isMap(draft.extension.hooks)) return;
  const events = { ...draft.extension.hooks };

  for (const { hook, event, entry, readOnly } of spellings) {
    const meaningOf = (candidate: Value): string | undefined => {
      const command = findCommand(candidate);
      if (command === undefined || !sameValue(candidate, entry(command))) return undefined;
      // Without our guard around it, such a hook stands before every shell call, not only commits.
      return hook === 'pre_commit' && !readOnly ? guardedCommand(command) : command;
    };
    const entries = listAt(events, [event]);
    const match = entries.find((candidate) => meaningOf(candidate) !== undefined);
    if (match === undefined || draft.hooks?.[hook] !== undefined) continue;
    draft.hooks = { ...draft.hooks, [hook]: meaningOf(match) };
    if (entries.length === 1) Reflect.deleteProperty(events, event);
    else events[event] = entries.filter((candidate) => candidate !== match);
  }
  if (isEmptyCollection(events)) delete draft.extension.hooks;
  else draft.extension.hooks = events;
}
