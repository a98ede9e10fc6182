import { isEmptyCollection, isMap, listAt, sameValue, type Value } from '../document/value';
import type { Draft, Hooks } from './draft';

/** How a tool spells one of OSSA's hooks. */
export interface HookSpelling {
  hook: keyof Hooks;
  event: string;
  /** The entry in the event's list that runs `command`. */
  entry: (command: string) => Value;
}

function findCommand(value: Value): string | undefined {
  if (isMap(value) && typeof value.command === 'string') return value.command;
  const [inner] = listAt(value, ['hooks']);
  return inner === undefined ? undefined : findCommand(inner);
}

/**
 * Moves hooks into the draft where they mean exactly what an OSSA hook means. One with a timeout,
 * another matcher or anything else of its own stays in the extension.
 */
export function takeHooks(draft: Draft, spellings: readonly HookSpelling[]): void {
  if (!isMap(draft.extension.hooks)) return;
  const events = { ...draft.extension.hooks };

  for (const { hook, event, entry } of spellings) {
    const entries = listAt(events, [event]);
    const match = entries.find((candidate) => {
      const command = findCommand(candidate);
      const free = (draft.hooks?.[hook] ?? command) === command;
      return command !== undefined && free && sameValue(candidate, entry(command));
    });
    if (match === undefined) continue;
    draft.hooks = { ...draft.hooks, [hook]: findCommand(match) };
    if (entries.length === 1) Reflect.deleteProperty(events, event);
    else events[event] = entries.filter((candidate) => candidate !== match);
  }
  if (isEmptyCollection(events)) delete draft.extension.hooks;
  else draft.extension.hooks = events;
}
