import { graphData, toDot, toMermaid } from '@/lib/core/review/graph/graph-text';
import { wholeGraph } from '@/lib/core/review/graph/whole-graph';
import { EXIT, type ExitCode } from './exit';
import { errorLine, errorsIn } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';

export interface GraphOptions {
  format: 'json' | 'mermaid' | 'dot';
  mentions?: boolean;
}

export function graph(paths: string[], { format, mentions }: GraphOptions): ExitCode {
  const loaded = loadWorkspace(paths);
  const { analysis } = loaded;
  const whole = wholeGraph(analysis, { mentions });
  if (format === 'json') printJson(graphData(whole));
  else process.stdout.write(format === 'dot' ? toDot(whole) : toMermaid(whole));

  const errors = errorsIn(loaded);
  if (errors.length + whole.nodes.length === 0)
    errors.push({ file: paths.join(', '), message: 'No role was found here.' });
  printLines(errors.map(errorLine), process.stderr);
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
