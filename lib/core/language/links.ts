import type { RuleId } from '../catalogue/catalogue';
import { LIMITS } from '../document/limits';
import type { Finding } from '../document/problem';
import { count, quote } from '../document/wording';
import { isSpriteReference, type Part, type Reference, type LinkType } from '../kinds/kind';
import { COMMAND_PATH } from '../kinds/ossa/ossa-kind';
import { shortestPath, stronglyConnected } from './cycles';
import { missingTarget } from './missing-target';
import { roleNameOf, type RoleDocument } from './role-document';
import { SpriteLinks } from './sprite-links';

/** A reference, followed. */
export interface Link extends Reference {
  /** The id of the document that it names, if there is one. */
  to?: string;
  /** The sprite or chain within that document, if it is a council. */
  toPart?: Part;
  /** Why it cannot be followed. */
  fault?: 'missing' | 'cycle' | 'wrong-kind' | 'too-deep';
}

export interface Linked {
  links: Link[];
  findings: Finding[];
}

interface Node extends Linked {
  document: RoleDocument;
}

interface CycleRule {
  types: LinkType[];
  rule: RuleId;
  explain: (cycle: string) => string;
}

const CYCLE_RULES: CycleRule[] = [
  {
    types: ['extends'],
    rule: 'extends/cycle',
    explain: (cycle) => `This role inherits from itself: ${cycle}. Remove one of these parents.`,
  },
  {
    types: ['requires'],
    rule: 'dependency/requires-cycle',
    explain: (cycle) =>
      `These roles require each other, so none can start: ${cycle}. Remove one, or make it \`collaborates\`.`,
  },
  {
    types: ['supervises', 'reports_to'],
    rule: 'dependency/command-cycle',
    explain: (cycle) =>
      `The chain of command loops, each role being above the next: ${cycle}. Remove or reverse one dependency.`,
  },
];

/** Comparing each missing name with every other is quadratic, so a huge workspace goes without. */
const MOST_NAMES_TO_COMPARE = 2000;
const LONGEST_SPELT_CYCLE = 30;

/** The types of reference that may not form a cycle together with this one. */
export function cycleTypes(type: LinkType): readonly LinkType[] {
  return CYCLE_RULES.find(({ types }) => types.includes(type))?.types ?? [];
}

/** A link's ends in the direction that cycles are sought in: `reports_to` reverses `supervises`. */
export function arcOf(owner: string, { type, to = '' }: Link): [from: string, to: string] {
  return type === 'reports_to' ? [to, owner] : [owner, to];
}

function error(rule: RuleId, { path }: { path: Finding['path'] }, message: string): Finding {
  return { rule, severity: 'error', path, message };
}

function isRival(document: RoleDocument, other: RoleDocument, name: string): boolean {
  if (other === document || other.edition !== document.edition) return false;
  // Instructions add up, whatever they are called.
  return (
    document.native?.format.item !== 'instructions' && other.names.some((own) => own.name === name)
  );
}

function followReferences(
  document: RoleDocument,
  owners: Map<string, RoleDocument[]>,
  sprites: SpriteLinks,
): Node {
  const findings: Finding[] = [];
  for (const written of document.names) {
    const other = owners.get(written.name)?.find((owner) => isRival(document, owner, written.name));
    if (!other) continue;
    const place = other.file === document.file ? 'in this file' : `in ${quote(other.file)}`;
    const message = `Another ${other.kind?.noun ?? 'role'} ${place} is also called ${quote(written.name)}. Rename or delete one of them.`;
    // A client loads one of them, so the set-up still works.
    findings.push({
      ...error('name/repeated', written, message),
      severity: document.native ? 'warning' : 'error',
    });
  }

  const links = document.references.map((reference): Link => {
    if (isSpriteReference(reference.type)) {
      const { findings: faults, ...end } = sprites.follow(document, reference);
      findings.push(...faults);
      return { ...reference, ...end, ...(end.to === undefined && { fault: 'missing' }) };
    }
    const target = owners.get(reference.target)?.[0];
    if (!target) {
      const others =
        owners.size > MOST_NAMES_TO_COMPARE
          ? []
          : [...owners].filter(([name]) => name !== document.name);
      const files = new Map(others.map(([name, [owner]]) => [name, owner?.file ?? '']));
      findings.push(missingTarget(reference, files));
      return { ...reference, fault: 'missing' };
    }
    if (reference.type !== 'extends' || target.kind?.receives.includes('extends'))
      return { ...reference, to: target.id };
    const message = `${quote(target.name)} is no OSSA role, and only OSSA roles can be extended. Make it a dependency instead.`;
    findings.push(error('extends/wrong-kind', reference, message));
    return { ...reference, to: target.id, fault: 'wrong-kind' };
  });
  return { document, links, findings };
}

/** Marks the links that close a cycle, and returns the ids with each after those it points at. */
function markCycles(nodes: Map<string, Node>, { types, rule, explain }: CycleRule): string[] {
  const arcs = [...nodes].flatMap(([id, node]) =>
    node.links.flatMap((link) => {
      if (!types.includes(link.type) || link.fault || link.to === undefined) return [];
      const [from, to] = arcOf(id, link);
      return { node, link, from, to };
    }),
  );
  const successors = new Map(arcs.map(({ from }): [string, string[]] => [from, []]));
  for (const { from, to } of arcs) successors.get(from)?.push(to);

  const groups = stronglyConnected(successors).map((group) => new Set(group));
  const groupOf = new Map(groups.flatMap((group) => [...group].map((id) => [id, group] as const)));
  const nameOf = (id: string): string => quote(nodes.get(id)?.document.name ?? id);

  for (const { node, link, from, to } of arcs) {
    const group = groupOf.get(from);
    if (!group?.has(to)) continue;
    const cycle =
      group.size > LONGEST_SPELT_CYCLE
        ? `${nameOf(from)} → ${nameOf(to)} → … among ${count(group.size, 'role')}`
        : [from, ...shortestPath(successors, to, from, group)].map(nameOf).join(' → ');
    link.fault = 'cycle';
    node.findings.push(error(rule, link, explain(cycle)));
  }
  return [...groupOf.keys()];
}

function markLongChains(nodes: Map<string, Node>, parentsFirst: string[]): void {
  const lengths = new Map<string | undefined, number>();
  for (const id of parentsFirst) {
    const node = nodes.get(id);
    for (const link of node?.links ?? []) {
      if (link.type !== 'extends' || link.fault) continue;
      const length = (lengths.get(link.to) ?? 1) + 1;
      lengths.set(id, Math.max(length, lengths.get(id) ?? 1));
      if (length <= LIMITS.extendsChain) continue;
      link.fault = 'too-deep';
      const message = `This chain of parents is longer than the limit of ${LIMITS.extendsChain} roles. Merge some of them.`;
      node?.findings.push(error('limit/extends-chain', link, message));
    }
  }
}

function markRepeatedCommands(nodes: Map<string, Node>): void {
  const holders = new Map<string, RoleDocument>();
  for (const node of nodes.values()) {
    const { command } = node.document;
    const first = command === undefined ? undefined : holders.get(command);
    if (command === undefined) continue;
    holders.set(command, first ?? node.document);
    if (!first) continue;
    const message = `${quote(first.name)} has the command ${quote(command)} too, and a client can give it to only one. Change one of them.`;
    node.findings.push({
      rule: 'activation/repeated-command',
      severity: 'warning',
      path: COMMAND_PATH,
      message,
    });
  }
}

/** A name that a role shares with a council, say, means the role, and a manifest before a client's file. */
function precedence({ edition, native }: RoleDocument): number {
  if (native) return native.format.item === 'agent' ? 1 : 2;
  return edition === undefined ? 0 : 3;
}

/** The documents that answer to each name, the one that is meant first. */
export function ownersOf(documents: readonly RoleDocument[]): Map<string, RoleDocument[]> {
  const owners = new Map<string, RoleDocument[]>();
  const add = (name: string, document: RoleDocument): void => {
    if (!owners.has(name)) owners.set(name, []);
    owners.get(name)?.push(document);
  };

  const ordered = documents.toSorted((a, b) => precedence(a) - precedence(b));
  for (const document of ordered) for (const { name } of document.names) add(name, document);
  for (const document of ordered) {
    const roleName = roleNameOf(document);
    if (roleName !== document.name) add(roleName, document);
  }
  return owners;
}

/** Follows every reference in a workspace, and checks names, targets and cycles. */
export function linkDocuments(documents: readonly RoleDocument[]): Map<string, Linked> {
  const owners = ownersOf(documents);
  const sprites = new SpriteLinks(documents);
  const nodes = new Map(
    documents.map((document) => [document.id, followReferences(document, owners, sprites)]),
  );
  markRepeatedCommands(nodes);
  for (const cycleRule of CYCLE_RULES) {
    const order = markCycles(nodes, cycleRule);
    if (cycleRule.types.includes('extends')) markLongChains(nodes, order);
  }
  return new Map([...nodes].map(([id, { links, findings }]) => [id, { links, findings }]));
}
