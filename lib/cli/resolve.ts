import type { Syntax } from '@/lib/core/document/parse';
import { fileProblem, isError, type Problem } from '@/lib/core/document/problem';
import { serialize } from '@/lib/core/document/serialize';
import { nearest, quote } from '@/lib/core/document/wording';
import type { Analysis } from '@/lib/core/language/analysis';
import { validationReport } from '@/lib/core/language/validation-report';
import { EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines } from './output';

export interface ResolveOptions {
  format: Syntax;
}

function notFound(analysis: Analysis, name: string, path: string): Problem[] {
  const documents = analysis.roles();
  const near = nearest(
    name,
    documents.map((document) => document.name),
  );
  const hint = near !== undefined && near !== name ? ` Did you mean ${quote(near)}?` : '';
  // The role may be in a file too broken to give its name.
  const nameless = documents.filter(({ names }) => names.length === 0);
  return [
    fileProblem(path, 'name/not-found', `There is no role ${quote(name)} here.${hint}`),
    ...nameless.flatMap((document) => analysis.problemsOf(document).filter(isError)),
  ];
}

export function resolve(name: string, paths: string[], { format }: ResolveOptions): ExitCode {
  const { analysis, unreadable } = loadWorkspace(paths);
  const document = analysis.named(name);
  const namesakes = analysis
    .roles()
    .filter((other) => other !== document && other.native && other.name === document?.name);
  const others = namesakes.map(({ file }) => file).join(', ');
  if (others)
    printLines(
      [`note: This is ${document?.file}. The same name is also in ${others}.`],
      process.stderr,
    );
  const errors = document
    ? analysis.blockers(document)
    : [...notFound(analysis, name, paths[0] ?? '.'), ...unreadable];

  if (!document || errors.length > 0) {
    if (format === 'json') printJson(validationReport(errors));
    printLines(problemLines(errors), process.stderr);
    return EXIT.fault;
  }
  printLines(problemLines(analysis.problemsOf(document)), process.stderr);
  process.stdout.write(serialize(analysis.effective(document)?.manifest ?? null, format));
  return EXIT.done;
}
