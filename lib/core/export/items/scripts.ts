import { escapeRegExp } from '../../document/wording';
import { ROOT_VARIABLES } from '../../formats/items/scripts';
import type { Move } from './move';

/** Copies the scripts that a hook or a server runs, unless they are in the project already. */
export function addScripts({ analysis, document, isInPlace, out }: Move): void {
  if (isInPlace) return;
  for (const { wants, to = '' } of analysis.factsOf(document).dependencies) {
    const script = wants === 'file' ? analysis.document(to) : undefined;
    if (script) out.file(analysis.placeOf(script.file).path, analysis.text(script.file));
  }
}

/** A command with its paths from `root`, where they were from its project or its plugin. */
export function withRoot(
  { analysis, document, native }: Move,
  command: string,
  root: string,
  movesAway: boolean,
): string {
  const { project = '' } = native.context.claim ?? {};
  const top = project === '' ? root : `${root}/${project.slice(0, -1)}`;
  const rooted = command.replace(ROOT_VARIABLES, () => top);
  if (!movesAway && project === '') return rooted;
  // These were found from the working folder, which is another now.
  const relative = analysis
    .factsOf(document)
    .dependencies.flatMap(({ wants, to, excerpt }) =>
      wants === 'file' && to ? (excerpt ?? []) : [],
    );
  return relative.reduce(
    (text, path) =>
      text.replace(new RegExp(`(?<=^|[\\s"'])${escapeRegExp(path)}`, 'g'), () => `${top}/${path}`),
    rooted,
  );
}
