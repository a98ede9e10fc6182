import { EditError } from '../../document/edit/edit-document';
import type { Operation } from '../../document/edit/operation';
import { sameValue, valueAt, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import { isSpriteReference } from '../../kinds/kind';
import type { Analysis, FileChange } from '../../language/analysis';
import { shortestPath } from '../../language/cycles';
import { addressOf, applyToItem } from '../../language/edit-item';
import { arcOf, cycleTypes, type Link } from '../../language/links';
import type { RoleDocument } from '../../language/role-document';
import { tryEdit, type Widening } from '../changes/try-edit';
import { edgeVerb, type EdgeType } from './build-graph';
import { spriteAddition } from './sprite-operations';
import {
  additionOf,
  callOperations,
  removalsOf,
  retypingOf,
  type NewReference,
} from './reference-operations';

/** Adds a reference between two nodes of the graph, removes one, or does both to retype it. */
export interface ReferenceEdit {
  from: string;
  to: string;
  remove?: EdgeType;
  add?: NewReference;
}

export type ReferencePlan =
  | { changes: FileChange[]; widenings: Widening[] }
  /** `cycle` has the ids of the roles that the reference would have joined in a ring, in order. */
  | { refusal: string; cycle: string[] };

/** A node's document, or the part of a council that it stands for. */
function valueOfNode(analysis: Analysis, node: string): Value | undefined {
  const [, id = node, list, index] = /^(.*#\d+)\/(sprites|chains)\/(\d+)$/s.exec(node) ?? [];
  return valueAt(analysis.document(id)?.parsed.value, list ? [list, Number(index)] : []);
}

function operationsFor(analysis: Analysis, role: RoleDocument, edit: ReferenceEdit): Operation[] {
  const { to, remove, add } = edit;
  const called = add?.type ?? remove;
  if (role.native && (called === 'handoff' || called === 'delegates'))
    return callOperations(analysis, role, called, to, add !== undefined);
  if (add && isSpriteReference(add.type))
    return [spriteAddition(role, add.type, valueOfNode(analysis, to))];
  const name = analysis.document(to)?.name ?? to.replace(/^missing:/, '');
  const links = analysis.linksOf(role.id).filter((link) => link.to === to || link.target === name);
  if (add && add.type !== remove && links.some(({ type }) => type === add.type)) {
    const verb = edgeVerb({ type: add.type, override: false });
    throw new EditError(`${quote(role.name)} already ${verb} ${quote(name)}.`);
  }
  const old = links.find(({ type }) => type === remove);
  const inPlace = old && add && retypingOf(old, add);
  if (inPlace) return inPlace;
  return [
    ...(add ? [additionOf(role, name, add)] : []),
    ...(remove ? removalsOf(analysis, role, remove, to) : []),
  ];
}

function cycleThrough(analysis: Analysis, id: string, link: Link): string[] {
  const types = cycleTypes(link.type);
  const successors = new Map(analysis.roles().map((role) => [role.id, [] as string[]]));
  for (const owner of successors.keys()) {
    for (const other of analysis.linksOf(owner).filter(({ type }) => types.includes(type))) {
      const [from, to] = arcOf(owner, other);
      successors.get(from)?.push(to);
    }
  }
  const [from, to] = arcOf(id, link);
  return [from, ...shortestPath(successors, to, from, new Set(successors.keys()))];
}

/** Why the reference that was just written cannot stand, in the words of its problem. */
function refusalOf(
  analysis: Analysis,
  { from, to, add }: ReferenceEdit,
): ReferencePlan | undefined {
  const role = analysis.document(from);
  const link = analysis.linksOf(from).find((known) => known.to === to && known.type === add?.type);
  if (!role || !link?.fault) return undefined;
  const problem = analysis
    .problemsOf(role)
    .find(({ path }) => sameValue([...path], [...link.path]));
  const cycle = link.fault === 'cycle' ? cycleThrough(analysis, from, link) : [];
  const names = cycle.map((id) => quote(analysis.document(id)?.name ?? id)).join(' → ');
  const refusal = names ? `That would close a cycle: ${names}.` : (problem?.message ?? '');
  return { refusal, cycle };
}

/** Works out the text edit, and what it would break or widen. Throws if the text cannot take it. */
export function planReferenceEdit(analysis: Analysis, edit: ReferenceEdit): ReferencePlan {
  const role = analysis.document(edit.from);
  if (!role?.kind || role.parsed.value === undefined)
    throw new EditError('The role’s text has a syntax error. Fix it first.');
  const text = applyToItem(
    analysis.text(role.file),
    addressOf(role),
    operationsFor(analysis, role, edit),
  );
  const changes: FileChange[] = [[role.file, text]];
  const { seen, widenings } = tryEdit(analysis, changes, () => refusalOf(analysis, edit));
  return seen ?? { changes, widenings };
}
