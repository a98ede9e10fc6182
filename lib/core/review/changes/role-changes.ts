import {
  formatPath,
  sameValue,
  startsWithPath,
  valueAt,
  withValue,
  type Value,
} from '../../document/value';
import { quote } from '../../document/wording';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf, type RoleUse } from '../../language/role-use';
import { doubtAbout, limitsOf } from '../../language/tool-limits';
import { ALLOWED, DENIED } from '../../resolve/fields';
import type { EffectiveRole } from '../../resolve/flatten';
import type { Part } from '../../resolve/merge';
import { isCovered, type ToolLimits } from '../../tools/algebra';
import type { Change } from './change';
import { fieldChanges, type FieldChange } from './field-changes';
import { toolChanges } from './tool-changes';

/** All that a comparison needs of a role, which stays true when its workspace moves on. */
export interface RoleState {
  document: RoleDocument;
  effective?: EffectiveRole;
  limits?: ToolLimits;
  use: RoleUse;
  /** Why what it may do cannot be known. */
  doubt?: string;
}

export function stateOf(analysis: Analysis, document: RoleDocument): RoleState {
  return {
    document,
    effective: analysis.effective(document),
    limits: limitsOf(analysis, document),
    use: roleUseOf(document.parsed.value),
    doubt: doubtAbout(analysis, document)?.message,
  };
}

/** The tool lists are compared by what they mean, and so are left out here. */
function otherFields(state: RoleState | undefined): Value | undefined {
  return [ALLOWED.path, DENIED.path].reduce(
    (rest, path) => (Array.isArray(valueAt(rest, path)) ? withValue(rest, path, undefined) : rest),
    state?.effective?.manifest,
  );
}

/** The parts of a resolved field that a change is about. */
function partsAt(state: RoleState | undefined, { path }: FieldChange): Part[] {
  const field = state?.effective?.fields.find((known) => startsWithPath(path, known.path));
  const keys = path.slice(field?.path.length);
  return (field?.parts ?? []).filter((part) => !part.keys || startsWithPath(keys, part.keys));
}

function originOf(change: FieldChange, before?: RoleState, after?: RoleState): string | undefined {
  const [earlier, later] = [partsAt(before, change), partsAt(after, change)];
  const isNewTo = (others: Part[]) => (part: Part) =>
    !others.some(({ value }) => sameValue(value, part.value));
  const [first, second, value] =
    change.type === 'removed' ? [earlier, later, change.before] : [later, earlier, change.after];
  const part =
    first.find((candidate) => sameValue(candidate.value, value)) ??
    first.find(isNewTo(second)) ??
    second.find(isNewTo(first));
  const ownNames = [before?.document.name, after?.document.name];
  return part && !ownNames.includes(part.origin.name) ? part.origin.name : undefined;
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

function whole(type: Change['type'], detail: string, widened = false): Change {
  return { field: '$', type, widened, detail };
}

/** What differs between two states of a role, the widenings first. Either may be absent. */
export function changesBetween(before?: RoleState, after?: RoleState): Change[] {
  if (!after) return [whole('removed', 'The role is removed.')];
  const known = before?.effective && after.effective;
  const wasAgent = before?.effective !== undefined && before.use === 'agent';
  const fields = after.effective ? fieldChanges(otherFields(before), otherFields(after)) : [];
  const found = [
    ...(wasAgent ? [] : arrivalChanges(after)),
    ...(before?.limits && after.limits ? toolChanges(before.limits, after.limits) : []),
    // Every field of a new role is new, so only those that let it run something are listed.
    ...(known ? fields : fields.filter(({ widened }) => widened)),
  ];
  const changes = found.map((change): Change => {
    const { path, ...rest } = change;
    return { field: formatPath(path), ...rest, from: originOf(change, before, after) };
  });

  if (after.doubt !== undefined && after.doubt !== before?.doubt) {
    const detail = `What it may do is unknown, because of an error: ${after.doubt}`;
    changes.unshift(whole('changed', detail, true));
  }
  if (!before && changes.length === 0) changes.push(whole('added', 'The role is new.'));
  return changes.sort((a, b) => Number(b.widened) - Number(a.widened));
}
