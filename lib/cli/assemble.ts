import { decode } from '@/lib/core/document/decode';
import { LineIndex } from '@/lib/core/document/line-index';
import { parseFile, syntaxOf } from '@/lib/core/document/parse';
import { rangeOf } from '@/lib/core/document/tree';
import {
  entriesAt,
  isMap,
  listAt,
  textAt,
  textsAt,
  valueAt,
  type Path,
  type Value,
} from '@/lib/core/document/value';
import { textEntries } from '@/lib/core/identity/roster';
import { assembleRole, type Contract } from '@/lib/core/review/assemble-role';
import { readBytes } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printLines, problemLines } from './output';

export interface AssembleOptions {
  role: string;
  includeTraits?: boolean;
  contract?: string;
  pretty?: boolean;
}

/** A dispatch contract has many more fields, which are not ours to judge. */
function contractFault(value: Value | undefined): { path: Path; message: string } | undefined {
  if (!Array.isArray(valueAt(value, ['traits'])))
    return {
      path: ['traits'],
      message: 'A contract needs `traits`, as a list of names. Write `[]` for none.',
    };
  const index = listAt(value, ['traits']).findIndex((name) => typeof name !== 'string');
  if (index >= 0)
    return { path: ['traits', index], message: 'Each entry of `traits` must be a name.' };
  const path = ['collision_resolution'];
  const winners = valueAt(value, path) ?? {};
  if (isMap(winners) && textEntries(winners, []).length === entriesAt(winners, []).length)
    return undefined;
  return { path, message: '`collision_resolution` must give a trait’s name for each port.' };
}

function readContract(file: string): Contract {
  const bytes = readBytes(file);
  const text = bytes instanceof Error ? undefined : decode(bytes)?.text;
  if (text === undefined)
    throw new CommandError(
      `${file}: ${bytes instanceof Error ? bytes.message : 'This is not a text file.'}`,
      EXIT.wrongCall,
    );

  const { value, root, faults = [] } = parseFile(text, syntaxOf(file), 1)[0] ?? {};
  const fault = faults[0] ?? contractFault(value);
  if (fault) {
    const start = 'start' in fault ? fault.start : root ? rangeOf(root, fault.path).start : 0;
    const { line, column } = new LineIndex(text).positionAt(start);
    throw new CommandError(`${file}:${line}:${column}: ${fault.message}`, EXIT.wrongCall);
  }
  return {
    role: textAt(value, ['role']),
    traits: textsAt(value, ['traits']),
    collision_resolution: Object.fromEntries(textEntries(value, ['collision_resolution'])),
  };
}

export function assemble(
  paths: string[],
  { role, includeTraits, pretty, ...options }: AssembleOptions,
): ExitCode {
  const contract = options.contract === undefined ? undefined : readContract(options.contract);
  const { analysis, unreadable } = loadWorkspace(paths, { manifestsOnly: true });
  const [failure] = unreadable;
  if (failure) throw new CommandError(`${failure.file}: ${failure.message}`, EXIT.wrongCall);
  const assembly = assembleRole(analysis, { role, includeTraits, contract });
  process.stdout.write(`${JSON.stringify(assembly, null, pretty ? 2 : undefined)}\n`);
  const bases = analysis.identities.basesOf(role).flatMap(({ id }) => analysis.document(id) ?? []);
  const warnings = bases
    .flatMap((base) => analysis.problemsOf(base))
    .filter(({ severity }) => severity === 'warning');
  printLines(problemLines(warnings), process.stderr);
  return assembly.assembled ? EXIT.done : EXIT.fault;
}
