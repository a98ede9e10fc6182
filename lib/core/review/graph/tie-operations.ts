import { EditError } from '../../document/edit/edit-document';
import { intendedValue, type Operation } from '../../document/edit/operation';
import { listAt, textAt, valueAt, type Path, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import type { Reference, RelationType } from '../../kinds/kind';
import { renumbering } from '../../kinds/iris/renumber';
import { EXTENDS_PATH } from '../../kinds/ossa/ossa-kind';
import { AgentNames, aliasesIn } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { callsIn, delegatesOf } from '../../language/mentions';
import type { RoleDocument } from '../../language/role-document';
import { removal } from '../../schema/removal';
import { nodeIdOf, type EdgeType } from './build-graph';

/** The ties that can be drawn. */
export interface NewTie {
  type: RelationType;
  override: boolean;
}

export function additionOf(
  role: RoleDocument,
  name: string,
  { type, override }: NewTie,
): Operation {
  const isParent = type === 'extends';
  const ownList = role.kind?.id === 'ossa' ? EXTENDS_PATH : undefined;
  const list = isParent ? ownList : role.kind?.dependenciesPath;
  if (!list) {
    const what = isParent ? 'parents' : 'dependencies';
    throw new EditError(`${quote(role.name)} cannot have ${what}: its format has none.`);
  }
  const written = valueAt(role.parsed.value, list) ?? [];
  if (!Array.isArray(written))
    throw new EditError(`${quote(String(list.at(-1)))} is not a list here. Mend that first.`);
  const value: Value = isParent
    ? { role: name, ...(override && { override }) }
    : { roleId: name, dependencyType: type };
  return { type: 'set', path: [...list, listAt(role.parsed.value, list).length], value };
}

/** Undefined where the tie has to move to another list. */
export function retypingOf({ type, path }: Reference, tie: NewTie): Operation[] | undefined {
  if ((type === 'extends') !== (tie.type === 'extends')) return undefined;
  if (type !== 'extends')
    return [{ type: 'set', path: path.with(-1, 'dependencyType'), value: tie.type }];
  const flag = path.with(-1, 'override');
  return [tie.override ? { type: 'set', path: flag, value: true } : { type: 'remove', path: flag }];
}

/** The list entry in which a name is written. */
function entryOf(path: Path): Path {
  return path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1);
}

/** Removes every place where `role` declares this tie to the node `to`. */
export function removalsOf(
  analysis: Analysis,
  role: RoleDocument,
  type: EdgeType,
  to: string,
): Operation[] {
  const names = new AgentNames(
    analysis
      .documents()
      .map(({ id, name, parsed }) => ({ id, name, aliases: aliasesIn(parsed.value) })),
  );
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
