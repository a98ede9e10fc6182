import { isError } from '@/lib/core/document/problem';
import type { Algorithm } from '@/lib/core/kinds/iris/fingerprint';
import { fingerprintsIn } from '@/lib/core/review/fingerprints';
import { EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines } from './output';

export interface FingerprintOptions {
  algorithm?: Algorithm;
  format: 'text' | 'json';
}

export function fingerprint(paths: string[], { algorithm, format }: FingerprintOptions): ExitCode {
  const { analysis, unreadable } = loadWorkspace(paths, { manifestsOnly: true });
  const documents = analysis.roles();
  const sprites = documents.flatMap((document) =>
    fingerprintsIn(document, algorithm).map(({ name, type, hash, matches }) => ({
      file: document.file,
      name,
      type,
      hash,
      matches,
    })),
  );
  if (format === 'json') printJson({ sprites });
  else
    printLines(
      sprites.map(
        ({ name, type, hash, matches }) =>
          `${type}:${hash}  ${name}${matches ? '' : '  (differs from the stored one)'}`,
      ),
    );

  const broken = documents.filter(({ parsed }) => parsed.value === undefined);
  const errors = [
    ...unreadable,
    ...broken.flatMap((document) => analysis.problemsOf(document)),
  ].filter(isError);
  printLines(problemLines(errors), process.stderr);
  if (sprites.length === 0) printLines(['error: No sprite was found here.'], process.stderr);
  return errors.length > 0 || sprites.length === 0 ? EXIT.fault : EXIT.done;
}
