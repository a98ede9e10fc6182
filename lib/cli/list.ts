import { clientById } from '@/lib/core/clients/formats';
import { count, digitsOf } from '@/lib/core/document/wording';
import { listItems, loadedAnywhere, type ListedItem } from '@/lib/core/workspace/list-items';
import { EXIT, type ExitCode } from './exit';
import { errorLine, errorsIn, printLeftOut } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { tableLines } from './table';

export interface ListOptions {
  client?: string;
  format: 'text' | 'json';
}

function tableOf(items: readonly ListedItem[]): string[] {
  const rows = [
    ['KIND', 'NAME', 'CLIENT', 'TOKENS', 'FILE'],
    ...items.map(({ kind, name, client, tokens, file, loadedBy, generatedFrom }) => {
      const isShared = clientById(client ?? undefined)?.isConvention === true;
      const isIdle =
        client !== null && (isShared ? loadedBy.length === 0 : !loadedBy.includes(client));
      const remark =
        (generatedFrom && ` (generated from ${generatedFrom})`) ?? (isIdle ? ' (not loaded)' : '');
      // A skill in `.agents/skills` belongs to no one client, and has nothing to do with AGENTS.md.
      const owner = isShared && kind === 'skill' ? 'shared' : (client ?? 'manifest');
      return [kind, name, owner, digitsOf(tokens), file + remark];
    }),
  ];
  return tableLines(rows, [3]);
}

export function list(paths: string[], { client, format }: ListOptions): ExitCode {
  const loaded = loadWorkspace(paths);
  const { analysis, gathering } = loaded;
  const documents = analysis.documents().filter(({ file }) => gathering.files.has(file));
  const items = listItems(analysis, documents, client);

  if (format === 'json') printJson({ items, leftOut: gathering.leftOut });
  else
    printLines(
      items.length > 0
        ? [...tableOf(items), count(items.length, 'item')]
        : ['No agent, skill, rule or role was found.'],
    );

  const nested =
    client === undefined ? 0 : loadedAnywhere(analysis, documents, client).length - items.length;
  if (nested > 0) {
    const note = `note: Nested projects have ${count(nested, 'more item')}, which load when the client starts there. Give such a folder as the PATH.`;
    printLines([note], process.stderr);
  }
  printLeftOut(loaded);
  const errors = errorsIn(loaded);
  printLines(errors.map(errorLine), process.stderr);
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
