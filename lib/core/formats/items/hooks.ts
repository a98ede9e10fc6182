import { baseName } from '../../document/file-path';
import type { Finding } from '../../document/problem';
import { findSecrets } from '../../document/secrets';
import { rangeOf } from '../../document/tree';
import {
  entriesAt,
  isMap,
  listAt,
  textAt,
  valueAt,
  type Path,
  type Value,
  type ValueMap,
} from '../../document/value';
import { nearest, quote } from '../../document/wording';
import { invalidValue, type ClientFormat, type Context } from '../format';
import { itemDefaults, itemDraft, type Checked, type Owner } from './item-defaults';
import { ruleNeeds, type Need } from './need';
import { scriptNeeds } from './scripts';

const COMMAND_KEYS = ['command', 'bash', 'powershell'];

interface HookPlace {
  claim: ClientFormat['claim'];
  /** The file of a new one, and what that file must hold besides. */
  file: string;
  events: readonly string[];
  /** The event of a new one. */
  usualEvent: string;
  /** Its hooks stand in groups with a matcher, rather than directly under their event. */
  isGrouped: boolean;
}

/** The place of each hook under `hooks`, in a group or not. */
export function hookPaths(fields: Value): Path[] {
  return entriesAt(fields, ['hooks']).flatMap(([event, entries]) =>
    listAt(entries, []).flatMap((entry, index): Path[] => {
      const place = ['hooks', event, index];
      if (!isMap(entry)) return [];
      if (!Array.isArray(entry.hooks)) return [place];
      return entry.hooks.flatMap((hook, inner) =>
        isMap(hook) ? [[...place, 'hooks', inner]] : [],
      );
    }),
  );
}

export function eventOf(base: Path): string {
  return String(base[1]);
}

/** For a hook in a group: the group's place. */
export function hookGroupOf(base: Path): Path | undefined {
  return base.length === 5 ? base.slice(0, 3) : undefined;
}

export function commandOf(hook: Value | undefined): string | undefined {
  return COMMAND_KEYS.map((key) => textAt(hook, [key])).find(Boolean);
}

function hookScripts(hook: Value | undefined, place: Path, context: Context): Need[] {
  // From another working folder, a relative path means another file.
  const isElsewhere = !/^(\.\/?)?$/.test(textAt(hook, ['cwd']) ?? '');
  return COMMAND_KEYS.flatMap((key) =>
    scriptNeeds(textAt(hook, [key]) ?? '', [...place, key], context),
  ).map((need) => (isElsewhere ? { ...need, isOptional: true } : need));
}

/** The scripts of the hooks in an agent's or a skill's own header. */
export function ownHookNeeds(fields: ValueMap, context: Context): Need[] {
  return hookPaths(fields).flatMap((place) => hookScripts(valueAt(fields, place), place, context));
}

/** `path` leads to the event's key. */
function eventFindings(
  label: string,
  events: readonly string[],
  event: string,
  path: Path,
): Finding[] {
  if (events.includes(event)) return [];
  const plain = (name: string): string => name.replace(/[-_ ]/g, '').toLowerCase();
  const meant = events.find((known) => plain(known) === plain(event)) ?? nearest(event, events);
  const advice = meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
  const operations = [{ type: 'rename', path, key: meant ?? event } as const];
  return [
    {
      rule: 'hook/unknown-event',
      severity: 'warning',
      path,
      onKey: true,
      message: `${label} has no event ${quote(event)}, so this hook never runs.${advice}`,
      fix:
        meant === undefined ? undefined : { kind: 'edit', title: `Change to ${meant}`, operations },
    },
  ];
}

/** For the hooks in an agent's or a skill's own header. */
export function ownEventFindings(
  label: string,
  events: readonly string[],
  fields: ValueMap,
): Finding[] {
  return entriesAt(fields, ['hooks']).flatMap(([event]) =>
    eventFindings(label, events, event, ['hooks', event]),
  );
}

/** The event's key lies outside the hook, so it is pointed at and changed as text. */
function checkEvent(
  label: string,
  events: readonly string[],
  { source, base }: Context,
): Finding[] {
  return eventFindings(label, events, eventOf(base), []).map(({ fix, ...finding }) => {
    const range = source.parsed.root && rangeOf(source.parsed.root, base.slice(0, 2), 'key');
    const [rename] = fix?.kind === 'edit' ? fix.operations : [];
    const isFree = rename?.type === 'rename' && !valueAt(source.fields, ['hooks', rename.key]);
    if (!fix || !range || !isFree) return { ...finding, range };
    const text = source.text.slice(range.start, range.end).replace(eventOf(base), rename.key);
    const edits = [{ start: range.start, end: range.end, text }];
    return { ...finding, range, fix: { kind: 'text', title: fix.title, edits } };
  });
}

/** On a subagent's events the matcher lists agents. */
function watchedAgents(fields: ValueMap): Need[] {
  const names = textAt(fields, ['matcher'])?.match(/[\w:-]+/g) ?? [];
  const place = { path: ['matcher'], isRule: true, isOptional: true };
  return names.map((target) => ({ type: 'uses', wants: 'agent', target, ...place }));
}

const LONGEST_SHOWN = 40;

/** A hook has no name of its own, so it goes by its event and its script. */
function hookName(fields: ValueMap, context: Context): string {
  const script = hookScripts(fields, [], context)[0]?.target;
  const text = commandOf(fields) ?? textAt(fields, ['url']) ?? textAt(fields, ['type']) ?? 'hook';
  // A name is printed and shared, so it stops before any secret.
  const shown = findSecrets('', text).length > 0 ? text.trim().replace(/[\s=:][^]*/, ' …') : text;
  const line = Array.from(shown.replace(/\s+/g, ' ').trim());
  const short = line.slice(0, LONGEST_SHOWN).join('') + (line.length > LONGEST_SHOWN ? '…' : '');
  return `${eventOf(context.base)}: ${script === undefined ? short : baseName(script)}`;
}

export function hookFormat(owner: Owner, checked: Checked, place: HookPlace): ClientFormat {
  const { claim, file, events, usualEvent, isGrouped } = place;
  return {
    ...itemDefaults(owner, 'hook'),
    ...checked,
    groupKeys: ['matcher'],
    claim,
    entries: ({ source }) => hookPaths(source.fields),
    read: (fields, context) => itemDraft(hookName(fields, context), fields),
    needs: (fields, context) => [
      ...hookScripts(fields, [], context),
      ...ruleNeeds(textAt(fields, ['matcher']) ?? '', ['matcher']),
      ...(/^subagent/i.test(eventOf(context.base)) ? watchedAgents(fields) : []),
    ],
    check(fields, context) {
      const isIdle = (fields.type ?? 'command') === 'command' && !commandOf(fields) && !fields.exec;
      const idle = invalidValue([], 'This hook has no `command`, so it does nothing.');
      return [...checkEvent(owner.label, events, context), ...(isIdle ? [idle] : [])];
    },
    starter() {
      const hook = { type: 'command', command: 'true' };
      return {
        path: file,
        base: ['hooks', usualEvent, 0],
        fields: isGrouped ? { hooks: [hook] } : hook,
        ...(!isGrouped && { seed: { version: 1 } }),
      };
    },
  };
}
