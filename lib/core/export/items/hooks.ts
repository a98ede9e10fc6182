import { textAt, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { compact } from '../../formats/draft-manifest';
import type { HookSpellings } from '../../formats/exporting/item-spelling';
import { commandOf, eventOf } from '../../formats/items/hooks';
import { projectGuards } from '../../language/permissions/guards';
import { reportRest, WHOLE, type Move } from './move';
import { addScripts, withRoot } from './scripts';

const PLACED = [
  'type',
  'command',
  'bash',
  'matcher',
  'timeout',
  'timeoutSec',
  'statusMessage',
  'name',
  'description',
];

function canonicalEvent(event: string, from: HookSpellings | undefined): string | undefined {
  return Object.entries(from?.events ?? {}).find(
    ([, own]) => own.toLowerCase() === event.toLowerCase(),
  )?.[0];
}

/** The canonical tools of a matcher of plain names. Undefined for any other, which is a regular expression. */
function toolsIn(matcher: string, from: HookSpellings | undefined): string[] | undefined {
  if (!/^[\w|]+$/.test(matcher)) return undefined;
  return matcher.split('|').flatMap((name) => {
    const tools = Object.entries(from?.tools ?? {}).flatMap(([tool, own]) =>
      own === name ? tool : [],
    );
    return tools.length > 0 ? tools : name;
  });
}

function addHook(
  { out }: Move,
  to: HookSpellings,
  event: string,
  matcher: string | undefined,
  hook: ValueMap,
): void {
  const value = compact(to.isGrouped ? { matcher, hooks: [hook] } : { ...hook, matcher });
  out.add({ kind: 'item', path: to.path, at: ['hooks', event], value });
  if (to.version)
    out.add({ kind: 'key', path: to.path, at: to.version[0], value: to.version[1], stays: true });
}

function writeOwnHook(move: Move, to: HookSpellings): void {
  const { native, fields, root, out } = move;
  const { matcher, ...hook } = fields;
  const command = textAt(hook, ['command']);
  const isMoved = root !== undefined || native.context.claim?.project !== '';
  const moved: ValueMap =
    command !== undefined && isMoved
      ? { command: withRoot(move, command, root ?? to.root, root !== undefined) }
      : {};
  addHook(move, to, eventOf(native.context.base), textAt(matcher, []), { ...hook, ...moved });
  addScripts(move);
  out.report(WHOLE, 'kept');
}

export function writeHook(move: Move): void {
  const { document, native, fields, isOwn, root, out } = move;
  const [from, to] = [move.from?.hooks, move.to.hooks];
  if (isOwn && to) return writeOwnHook(move, to);

  const isGuard = projectGuards(document).length > 0;
  const canonical = canonicalEvent(eventOf(native.context.base), from) ?? '';
  const [event, command] = [
    to && Object.hasOwn(to.events, canonical) ? to.events[canonical] : undefined,
    commandOf(fields),
  ];
  if (!to || event === undefined || command === undefined) {
    const lack =
      to && event !== undefined
        ? 'Only a hook with a command is carried over.'
        : `${out.label} has no ${to ? 'such event' : 'file of hooks'}.`;
    return out.report(
      WHOLE,
      isGuard ? 'widened' : 'dropped',
      isGuard ? `${lack} The calls that it guarded go through.` : lack,
    );
  }

  const written = textAt(fields, ['matcher'])?.replace(/^\.?\*$/, '') || undefined;
  const tools =
    written !== undefined && /Tool|Permission/.test(canonical) ? toolsIn(written, from) : undefined;
  const matcher = tools
    ? [...new Set(tools.map((tool) => textAt(to.tools, [tool]) ?? tool))].join('|')
    : written;
  const timeout = fields[from?.timeout.key ?? 'timeout'];
  const seconds =
    typeof timeout === 'number' ? timeout / (from?.timeout.perSecond ?? 1) : undefined;
  const limit =
    seconds === undefined ? {} : { [to.timeout.key]: Math.ceil(seconds * to.timeout.perSecond) };
  addHook(move, to, event, matcher, {
    type: 'command',
    command: withRoot(move, command, root ?? to.root, root !== undefined),
    ...limit,
  });
  addScripts(move);

  const isUnderstood = [from, to].every(
    (own) =>
      own?.canonicalInput === 'all' || tools?.every((tool) => own?.canonicalInput?.includes(tool)),
  );
  const check = `It runs on ${quote(event)}, and gets ${out.label}’s own input.`;
  if (isGuard && !isUnderstood)
    out.report(
      WHOLE,
      'widened',
      `${check} A script for another client may let the call through: try it.`,
    );
  else out.report(WHOLE, isGuard ? 'kept' : 'approximated', isGuard ? '' : check);
  reportRest(move, PLACED);
}
