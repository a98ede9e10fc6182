import { EditError } from '../../document/edit/edit-document';
import { intendedValue, type Operation } from '../../document/edit/operation';
import { listAt, textAt, valueAt, type Path, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import { renumbering } from '../../kinds/iris/renumber';
import type { CallType, Reference, ReferenceType } from '../../kinds/kind';
import { AgentNames, namedOf } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { callsIn } from '../../language/mentions';
import type { RoleDocument } from '../../language/role-document';
import { removal } from '../../schema/removal';
import { delegatesOf } from '../../tools/tool-name';
import { edgeVerb, nodeIdOf, type EdgeType } from './build-graph';

/** The references that can be drawn. */
export interface NewReference {
  type: ReferenceType;
  override: boolean;
}

export function additionOf(
  role: RoleDocument,
  name: string,
  { type, override }: NewReference,
): Operation {
  const isParent = type === 'extends';
  const list = isParent ? role.kind?.parentsPath : role.kind?.dependenciesPath;
  if (!list) {
    const what = isParent ? 'parents' : 'dependencies';
    throw new EditError(`${quote(role.name)} cannot have ${what}: its format has none.`);
  }
  const written = valueAt(role.parsed.value, list) ?? [];
  if (!Array.isArray(written))
    throw new EditError(`${quote(String(list.at(-1)))} is not a list here. Fix that first.`);
  const value: Value = isParent
    ? { role: name, ...(override && { override }) }
    : { roleId: name, dependencyType: type };
  return { type: 'set', path: [...list, listAt(role.parsed.value, list).length], value };
}

/** Undefined where the reference has to move to another list. */
export function retypingOf(
  { type, path }: Reference,
  reference: NewReference,
): Operation[] | undefined {
  if ((type === 'extends') !== (reference.type === 'extends')) return undefined;
  if (type !== 'extends')
    return [{ type: 'set', path: path.with(-1, 'dependencyType'), value: reference.type }];
  const flag = path.with(-1, 'override');
  return [
    reference.override ? { type: 'set', path: flag, value: true } : { type: 'remove', path: flag },
  ];
}

/** The list entry in which a name is written. */
function entryOf(path: Path): Path {
  return path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1);
}

/** A handoff or a delegation in a client's own file, added or removed in that client's way. */
export function callOperations(
  analysis: Analysis,
  role: RoleDocument,
  type: CallType,
  to: string,
  wanted: boolean,
): Operation[] {
  const format = role.native?.format;
  if (!format?.editCall || !format.declares.includes(type))
    throw new EditError(`${quote(role.name)} cannot say that: its format has no field for it.`);

  const names = new AgentNames(analysis.roles().map(namedOf));
  const written = callsIn(role.role)
    .filter(
      (call) =>
        call.type === type &&
        (names.idOf(call.target, namedOf(role)) ?? `missing:${call.target}`) === to,
    )
    .map(({ target }) => target);
  const name = analysis.document(to)?.name ?? to.replace(/^missing:/, '');
  if (wanted && written.length > 0)
    throw new EditError(
      `${quote(role.name)} already ${edgeVerb({ type, override: false })} ${quote(name)}.`,
    );

  const operations: Operation[] = [];
  for (const agent of wanted ? [name] : new Set(written)) {
    const fields = operations.reduce(intendedValue, role.parsed.value ?? null);
    operations.push(...format.editCall(fields, type, agent, wanted));
  }
  return operations;
}

/** Removes every place where `role` declares this reference to the node `to`. */
export function removalsOf(
  analysis: Analysis,
  role: RoleDocument,
  type: EdgeType,
  to: string,
): Operation[] {
  const names = new AgentNames(analysis.roles().map(namedOf));
  const isMeant = (target: string, id = names.idOf(target)): boolean =>
    (id ?? `missing:${target}`) === to;
  const places = [
    ...analysis.linksOf(role.id).filter((link) => !link.fromPart && nodeIdOf(link) === to),
    ...callsIn(role.parsed.value).filter(({ target }) => isMeant(target)),
  ].filter((place) => place.type === type);

  let value = role.parsed.value ?? null;
  const entries = new Map(places.map(({ path }) => [path.join(), entryOf(path)]));
  // From the last to the first, so that the indexes of the others stay right.
  return [...entries.values()].reverse().flatMap((path) => {
    const others = delegatesOf(textAt(value, path) ?? '')?.filter((name) => !isMeant(name)) ?? [];
    const operation: Operation =
      others.length > 0
        ? { type: 'set', path, value: `Agent(${others.join(', ')})` }
        : removal(role.kind?.schema ?? {}, value, path);
    const operations = [operation, ...renumbering(value, operation)];
    value = operations.reduce(intendedValue, value);
    return operations;
  });
}
