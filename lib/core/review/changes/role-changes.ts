import { clientById } from '../../clients/formats';
import { BODY } from '../../document/markdown/body';
import { formatPath, listAt, textAt, valueAt, withValue, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import type { Renames } from '../../formats/client';
import { EXTENDS_PATH } from '../../kinds/ossa/ossa-kind';
import { sourcePathOf } from '../../language/source-map';
import { ALLOWED, DENIED } from '../../resolve/fields';
import { isCovered, type ToolLimits } from '../../tools/algebra';
import { builtInReturns } from './built-in-agents';
import { callChanges } from './call-changes';
import type { Change } from './change';
import { originOf } from './change-origin';
import { limitChanges } from './delegation-changes';
import { fieldChanges, fieldName, type FieldChange } from './field-changes';
import { unnumberedName } from './pairs';
import type { RoleState } from './role-state';
import { sourceChanges } from './source-changes';

/** The tool lists are compared by what they mean, and so are left out here. */
function otherFields(state: RoleState | undefined): Value | undefined {
  return [ALLOWED.path, DENIED.path].reduce(
    (rest, path) => (Array.isArray(valueAt(rest, path)) ? withValue(rest, path, undefined) : rest),
    state?.effective?.manifest,
  );
}

/** A manifest gets a number where its client's agents share a name, and keeps their name beside it. */
function isNumbering(
  { path }: FieldChange,
  before: RoleState | undefined,
  after: RoleState,
): boolean {
  const isConversion = Boolean(before?.document.native) !== Boolean(after.document.native);
  if (!before || !isConversion || path.at(-1) !== 'name') return false;
  return unnumberedName(before.document) === unnumberedName(after.document);
}

/** An agent that was none before gains all of its tools. */
function arrivalChanges({ use, limits }: RoleState): FieldChange[] {
  if (use !== 'agent' || !limits) return [];
  const { allowed = ['*'], denied = [] } = limits;
  const tools = allowed.filter((tool) => !isCovered(tool, denied));
  if (tools.length === 0) return [];
  const except = denied.length > 0 ? ` but ${denied.map(quote).join(', ')}` : '';
  const what = tools.includes('*') ? `any tool${except}` : tools.map(quote).join(', ');
  const detail = `A new agent, which can use ${what}.`;
  return [{ path: ALLOWED.path, type: 'added', after: tools, widened: true, detail }];
}

function parentsSentence(before: string, after: string): string {
  if (!before) return `Now extends ${after}.`;
  if (!after) return `No longer extends ${before}.`;
  return `Extends ${after} instead of ${before}.`;
}

function parentChanges(earlier: RoleState, later: RoleState): Change[] {
  const inWords = (parents: Value[]): string => {
    const names = parents.map((parent) => {
      const name = quote(textAt(parent, ['role']) ?? '');
      return valueAt(parent, ['override']) === true ? `${name} (overriding)` : name;
    });
    return names.join(', ');
  };
  const before = listAt(earlier.document.role, EXTENDS_PATH);
  const after = listAt(later.document.role, EXTENDS_PATH);
  if (inWords(before) === inWords(after)) return [];
  const detail = parentsSentence(inWords(before), inWords(after));
  const field = formatPath(EXTENDS_PATH);
  return [{ field, type: 'changed', widened: false, detail, before, after }];
}

/** A change of a client's own file names the field that the file has. */
function inOwnWords(change: FieldChange, { document }: RoleState): FieldChange {
  const own = document.native ? sourcePathOf(document, change.path) : [];
  if (own.length === 0) return change;
  const name = own[0] === BODY ? 'The prompt' : fieldName(own);
  return { ...change, detail: change.detail.replace(fieldName(change.path), () => name) };
}

/** A list of all that a client has, with every server, is no limit. So it is no gain when that list goes. */
function asListed({ document }: RoleState, limits: ToolLimits, before: RoleState): ToolLimits {
  const client = document.native?.format.client;
  const all = clientById(client)?.allTools;
  const hadAll =
    before.document.native?.format.client === client && before.limits?.allowed?.includes('mcp__*');
  if (limits.allowed || !hadAll || !all) return limits;
  return { ...limits, allowed: all.filter((tool) => !isCovered(tool, limits.denied ?? [])) };
}

function whole(type: Change['type'], detail: string, widened = false): Change {
  return { field: '$', type, widened, detail };
}

/** What differs between two states of a role, the widenings first. Either may be absent. */
export function changesBetween(
  before?: RoleState,
  after?: RoleState,
  renames: Renames = new Map(),
): Change[] {
  const comeback = before && builtInReturns(before, after);
  const builtIn = comeback ? [whole(after ? 'changed' : 'removed', comeback, true)] : [];
  if (!after) return [...builtIn, whole('removed', 'The role is removed.')];
  const known = before?.effective && after.effective;
  const wasAgent = before?.effective !== undefined && before.use === 'agent';
  const fields = after.effective
    ? fieldChanges(otherFields(before), otherFields(after))
        .filter((change) => !isNumbering(change, before, after))
        .map((change) => inOwnWords(change, after))
    : [];
  const written = [
    ...(wasAgent ? [] : arrivalChanges(after)),
    ...(before?.limits && after.limits
      ? limitChanges(before.limits, asListed(after, after.limits, before), renames)
      : []),

    // Every field of a new role is new, so only those that let it run something are listed.
    ...(known ? fields : fields.filter(({ widened }) => widened)),
  ];
  const found = known ? [...written, ...callChanges(before, after, renames, written)] : written;
  const changes = found.map((change): Change => {
    const { path, ...rest } = change;
    return { field: formatPath(path), ...rest, from: originOf(change, before, after) };
  });

  // New parents alone change no effective role, but they explain what else has changed.
  if (before && known && changes.length > 0) changes.unshift(...parentChanges(before, after));
  changes.push(...builtIn, ...sourceChanges(before?.document.native, after.document.native));
  if (after.doubt !== undefined && after.doubt !== before?.doubt) {
    const detail = `What it may do is unknown, because of an error: ${after.doubt}`;
    changes.unshift(whole('changed', detail, true));
  }
  if (!before && changes.length === 0) changes.push(whole('added', 'The role is new.'));
  return changes.sort((a, b) => Number(b.widened) - Number(a.widened));
}
