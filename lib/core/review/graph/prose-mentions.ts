import { listAt, textAt, type Path } from '../../document/value';
import { AgentNames, namedOf } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { roleNameOf, type RoleDocument } from '../../language/role-document';
import { sourcePathOf } from '../../language/source-map';
import { edgeId, type GraphEdge, type RoleGraph } from './build-graph';

const PROSE: readonly Path[] = [
  ['spec', 'role'],
  ['spec', 'instructions', 'preamble'],
  ['metadata', 'description'],
];
const CONSTRAINTS = ['spec', 'instructions', 'constraints'];

const WORD = /[\p{L}\d]+(?:[-_]+[\p{L}\d]+)*/gu;

/** A one-word name such as `planner` is also plain English, so it must be set off as a name. */
function readsAsName(text: string, start: number, word: string): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  const after = text.slice(start + word.length, start + word.length + 12);
  // Part of a path or a file name.
  if (before.endsWith('/') || /^(\/|\.\w)/.test(after)) return false;
  if (/[-_]/.test(word)) return true;
  const marked = /(`|\*\*)$/.test(before) && /^(`|\*\*)/.test(after);
  return marked || /(^|\W)@$|\w:$/.test(before) || /^ (sub-?)?(agent|role)\b/.test(after);
}

function proseOf({ role: value }: RoleDocument): { path: Path; text: string }[] {
  const constraints = listAt(value, CONSTRAINTS).map((_, index) => [...CONSTRAINTS, index]);
  return [...PROSE, ...constraints].map((path) => ({ path, text: textAt(value, path) ?? '' }));
}

function mentionsFrom(names: AgentNames, document: RoleDocument): GraphEdge[] {
  const caller = namedOf(document);
  const edges = new Map<string, GraphEdge>();
  for (const { path, text } of proseOf(document)) {
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const to = names.idOfExactly(word, caller);
      if (to === undefined || to === document.id || edges.has(to)) continue;
      if (!readsAsName(text, index, word)) continue;
      const id = edgeId(document.id, 'mentions', to);
      const plain = { override: false, inCycle: false };
      edges.set(to, {
        id,
        from: document.id,
        to,
        type: 'mentions',
        path: sourcePathOf(document, path),
        ...plain,
      });
    }
  }
  return [...edges.values()];
}

/** A file of instructions has the name of a common word, such as `agents`, and nobody means it by that. */
function writtenNames(document: RoleDocument): string[] {
  const names = document.names.map(({ name }) => name);
  return document.native?.format.fileName ? names : [...names, roleNameOf(document)];
}

/** Where prompts name other roles: all such places, or those from and to the role `id`. */
export function proseMentions(analysis: Analysis, id?: string): GraphEdge[] {
  const role = id === undefined ? undefined : analysis.document(id);
  const mayTouch = (document: RoleDocument): boolean =>
    id === undefined ||
    document === role ||
    (role ? writtenNames(role) : []).some((name) => analysis.text(document.file).includes(name));
  const names = new AgentNames(
    analysis.roles().map((document) => ({ ...namedOf(document), aliases: writtenNames(document) })),
  );
  return analysis
    .roles()
    .filter(mayTouch)
    .flatMap((document) => mentionsFrom(names, document))
    .filter(({ from, to }) => id === undefined || from === id || to === id);
}

/** Adds the mentions between roles of the graph, but for those that a declared tie makes needless. */
export function withMentions(graph: RoleGraph, mentions: readonly GraphEdge[]): RoleGraph {
  if (mentions.length === 0) return graph;
  const ids = new Set(graph.nodes.map(({ id }) => id));
  const tied = new Set(graph.edges.map(({ from, to }) => edgeId(from, 'mentions', to)));
  const fresh = mentions.filter(
    ({ id, from, to }) => !tied.has(id) && ids.has(from) && ids.has(to),
  );
  return { ...graph, edges: [...graph.edges, ...fresh] };
}
