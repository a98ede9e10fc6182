import { joinWords, nearest, quote } from '@/lib/core/document/wording';
import type { GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { graphData, toDot, toMermaid } from '@/lib/core/review/graph/graph-text';
import { neighbourhood } from '@/lib/core/review/graph/walks';
import { wholeGraph } from '@/lib/core/review/graph/whole-graph';
import type { MapOptions } from '@/lib/drawing/draw-map';
import type { Grouping } from '@/lib/drawing/grouping';
import { CommandError, EXIT, type ExitCode } from './exit';
import { errorLine, errorsIn } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';

export interface GraphOptions {
  format: 'json' | 'mermaid' | 'dot' | 'svg';
  mentions?: boolean;
  focus?: string;
  depth: number;
  groupBy: Grouping;
  collapsed?: boolean;
}

function nodeNamed({ nodes }: RoleGraph, name: string): GraphNode {
  const exact = nodes.filter((node) => [node.id, node.name, node.role?.file].includes(name));
  const [found, ...others] =
    exact.length > 0 ? exact : nodes.filter(({ role }) => role?.ownName === name);
  if (found && others.length === 0) return found;
  if (found) {
    const ids = [found, ...others].map(({ id }) => quote(id));
    throw new CommandError(
      `Several items are named ${quote(name)}. Give one of ${joinWords(ids, 'or')}.`,
      EXIT.wrongCall,
    );
  }
  const near = nearest(
    name,
    nodes.map((node) => node.name),
  );
  const hint = near === undefined ? '' : ` Did you mean ${quote(near)}?`;
  throw new CommandError(`There is no item ${quote(name)} to focus on.${hint}`, EXIT.wrongCall);
}

async function svgOf(shown: RoleGraph, options: MapOptions): Promise<string> {
  // Layout and drawing are several megabytes of code, which the other formats do without.
  const [{ ownElk }, { drawMap }, { svgFile }] = await Promise.all([
    import('@/lib/drawing/layout/own-elk'),
    import('@/lib/drawing/draw-map'),
    import('@/lib/drawing/svg/svg-file'),
  ]);
  return svgFile(await drawMap(ownElk, shown, options));
}

export async function graph(paths: string[], options: GraphOptions): Promise<ExitCode> {
  const { format, mentions, focus, depth, groupBy: grouping, collapsed } = options;
  const loaded = loadWorkspace(paths);
  const whole = wholeGraph(loaded.analysis, { mentions });
  const selected = focus === undefined ? undefined : nodeNamed(whole, focus).id;
  const shown = selected === undefined ? whole : neighbourhood(whole, [selected], depth);
  if (format === 'json') printJson(graphData(shown));
  else if (format === 'svg')
    process.stdout.write(await svgOf(shown, { grouping, collapsed, selected }));
  else process.stdout.write(format === 'dot' ? toDot(shown) : toMermaid(shown));
  const errors = errorsIn(loaded);
  if (errors.length + whole.nodes.length === 0)
    errors.push({ file: paths.join(', '), message: 'No role was found here.' });
  printLines(errors.map(errorLine), process.stderr);
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
