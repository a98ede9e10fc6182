// The hooks that could still stop a call. They are never run, so nobody knows whether they would.
import { clientById } from '../../clients/formats';
import { textAt, valueAt, type Path, type Value } from '../../document/value';
import { commandOf, eventOf, hookGroupOf, hookPaths } from '../../formats/items/hooks';
import type { Call } from '../../permissions/call';
import { entryRule } from '../../permissions/list-rules';
import { matchesRegex } from '../../permissions/pattern';
import { decide } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';
import type { RoleDocument } from '../role-document';

export interface Guard {
  /** Its command, or whatever else it runs. */
  text: string;
  origin: Origin;
  /** A regular expression for the canonical tools that its event is about. */
  tools: string;
  /** A regular expression for the client's own names of tools. */
  matcher?: string;
  /** An entry that the call must match. */
  condition?: string;
  /** It stands in the agent's own file. */
  isOwn?: boolean;
}

const GUARDING_EVENTS: readonly [event: RegExp, tools: string][] = [
  [/^(pre|before)Tool(Use)?$|^permissionRequest$/i, ''],
  [/^beforeShellExecution$/, '^Bash$'],
  [/^beforeReadFile$/, '^Read$'],
  [/^beforeMCPExecution$/, '^mcp__'],
];

/** What hooks call these tools in clients that have no list of tools. */
const OTHER_NAMES: Readonly<Record<string, string[]>> = {
  Bash: ['Shell'],
  Edit: ['apply_patch'],
  Write: ['apply_patch'],
};

function guardOf(
  event: string,
  hook: Value | undefined,
  matcher: string | undefined,
  origin: Origin,
): Guard[] {
  const tools = GUARDING_EVENTS.find(([pattern]) => pattern.test(event))?.[1];
  // The client does not wait for one that runs in the background.
  if (tools === undefined || valueAt(hook, ['async']) === true) return [];
  const text = commandOf(hook) ?? textAt(hook, ['url']) ?? textAt(hook, ['prompt']) ?? event;
  return [
    {
      text,
      origin,
      tools,
      matcher: tools === '' ? matcher : undefined,
      condition: textAt(hook, ['if']),
    },
  ];
}

/** For a hook of the project, or a plugin's code that has such a hook in it. */
export function projectGuards({ id, name, native, read }: RoleDocument): Guard[] {
  const origin = { id, name, path: [] };
  if (native?.format.isText)
    return native.context.source.text.includes('tool.execute.before')
      ? [{ text: name, origin, tools: '' }]
      : [];
  return native?.format.item === 'hook'
    ? guardOf(eventOf(native.context.base), read, textAt(read, ['matcher']), origin)
    : [];
}

/** For the hooks among an agent's own fields. */
export function ownGuards(fields: Value, originOf: (path: Path) => Origin): Guard[] {
  const guards = hookPaths(fields).flatMap((path) => {
    const matcher = textAt(fields, [...(hookGroupOf(path) ?? path), 'matcher']);
    return guardOf(eventOf(path), valueAt(fields, path), matcher, originOf(path));
  });
  return guards.map((guard) => ({ ...guard, isOwn: true }));
}

export function commitGuard(command: string, origin: Origin): Guard {
  return { text: command, origin, tools: '^Bash$', condition: 'Bash(git commit *)', isOwn: true };
}

function namesOf(tool: string, client: string | undefined): string[] {
  const names = clientById(client)?.toolNames;
  const own =
    typeof names === 'object'
      ? names.table.flatMap(([name, gives]) => (gives.includes(tool) ? name : []))
      : [];
  return [
    tool,
    tool.replaceAll('__', '_'),
    ...own,
    ...(Object.hasOwn(OTHER_NAMES, tool) ? (OTHER_NAMES[tool] ?? []) : []),
  ];
}

/** A matcher of plain words is a list of exact names. */
function matchesTool(matcher: string | undefined, names: readonly string[]): boolean {
  if (!matcher || matcher === '*') return true;
  const source = /^[\w|,-]+$/.test(matcher) ? `^(${matcher.replaceAll(',', '|')})$` : matcher;
  return names.some((name) => matchesRegex(source, name));
}

export function guardsOn(guards: readonly Guard[], call: Call, client?: string): Guard[] {
  const meets = (entry: string): boolean =>
    decide({ layers: [[entryRule({ entry }, 'deny')]] }, call).answer === 'deny';
  return guards.filter(
    ({ tools, matcher, condition }) =>
      matchesRegex(tools, call.tool) &&
      matchesTool(matcher, namesOf(call.tool, client)) &&
      (condition === undefined || meets(condition)),
  );
}
