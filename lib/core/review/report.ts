import { baseName } from '../document/file-path';
import type { Problem } from '../document/problem';
import { valueAt } from '../document/value';
import { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';
import { commonFolder } from '../workspace/gathering';
import { compareRoles, rank, type RoleDifference } from './changes/compare';
import { compareItems } from './changes/items/compare-items';
import { pairRoles, textOf } from './changes/pairs';
import type { Difference, RoleGraph } from './graph/build-graph';
import { compareGraphs } from './graph/compare-graphs';
import { wholeGraph } from './graph/whole-graph';
import { overview, type ClientOverview } from './overview';
import { permissionMatrix } from './permissions/matrix';
import type { Matrix } from './permissions/types';

export interface ReportItem {
  id: string;
  file: string;
  text: string;
}

/** All that a page of a set-up shows, as plain data. */
export interface SetUpReport {
  name: string;
  graph: RoleGraph;
  items: ReportItem[];
  clients: ClientOverview[];
  problems: Problem[];
  matrix: Matrix;
  /** For a comparison. Those that gain access come first. */
  differences?: RoleDifference[];
}

export interface ReportOptions {
  name: string;
  problems: readonly Problem[];
  before?: Analysis;
  /** Left out, all that differs from `before`. */
  differences?: readonly RoleDifference[];
}

function differencesBetween(before: Analysis, after: Analysis): RoleDifference[] {
  return [...compareItems(before, after), ...compareRoles(before, after)]
    .filter(({ status }) => status !== 'rewritten')
    .sort((a, b) => rank(a) - rank(b));
}

/** Both states in one graph. An item that is no role is the same one where it has the same place. */
function comparedGraph(
  before: Analysis,
  after: Analysis,
  differences: readonly RoleDifference[],
): RoleGraph {
  const placeOf = (side: Analysis, { file, index }: RoleDocument): string =>
    `${side.placeOf(file).path}#${index}`;
  const byPlace = new Map(after.items().map((item) => [placeOf(after, item), item.id]));
  const pairs = [
    ...before.items().map((item) => [item.id, byPlace.get(placeOf(before, item))]),
    ...pairRoles(before, after).map((pair) => [pair.before?.id, pair.after?.id]),
  ];
  const changed = differences.flatMap(
    ({ status, afterId = '', widened }): [string, Difference][] =>
      status === 'changed' ? [[afterId, widened ? 'widened' : 'changed']] : [],
  );
  return compareGraphs({
    own: wholeGraph(after, { mentions: true }),
    other: wholeGraph(before, { mentions: true }),
    otherIsAfter: false,
    ownIds: new Map(
      pairs.filter((pair): pair is [string, string] => pair.every((id) => id !== undefined)),
    ),
    changed: new Map(changed),
  });
}

export function reportOf(
  analysis: Analysis,
  { name, problems, before, ...given }: ReportOptions,
): SetUpReport {
  const differences = before && [...(given.differences ?? differencesBetween(before, analysis))];
  const graph =
    before && differences
      ? comparedGraph(before, analysis, differences)
      : wholeGraph(analysis, { mentions: true });

  // The folders above a repository would tell the reader about this machine.
  const top = commonFolder(analysis.paths());
  const shown = (file: string): string => {
    const { root, path } = analysis.placeOf(file);
    if (root !== '' || analysis.documentsOf(file).some(({ native }) => native)) return path;
    return file.startsWith(top) ? file.slice(top.length) : baseName(file);
  };
  const items = graph.nodes.flatMap(({ id }) => {
    const document = analysis.document(id);
    if (!document) return [];
    const base = document.native?.context.base ?? [];
    // One of several in a file, such as a hook, shows its own fields.
    const text =
      base.length > 0
        ? JSON.stringify(valueAt(document.native?.context.source.fields, base), null, 2)
        : textOf(analysis, document);
    return { id, file: shown(document.file), text };
  });
  return {
    name,
    graph,
    items,
    clients: overview(analysis).clients.filter(({ hasOwnFiles }) => hasOwnFiles),
    problems: problems.map((problem) => ({ ...problem, file: shown(problem.file) })),
    matrix: permissionMatrix(analysis, { delegated: true, allTools: false }),
    differences,
  };
}
