import { decode } from '@/lib/core/document/decode';
import { safePath, UniqueNames } from '@/lib/core/document/file-path';
import { syntaxOf, type FileMap } from '@/lib/core/document/parse';
import { commentsIn } from '@/lib/core/formats/frontmatter/read-header';
import { unzip } from '@/lib/core/import/unzip';
import { isManifestPath } from '@/lib/core/kinds/kinds';
import { documentId } from '@/lib/core/language/document-id';
import type { RoleSummary } from '@/lib/core/language/summary';
import { formatText, inOtherSyntax } from '@/lib/core/refactor/reformat';
import type { Step } from './history';
import { carryPositions } from './positions';
import type { Session } from './session';

export function formatFile(session: Session, file: string): void {
  const text = formatText(session.state.files.get(file) ?? '', syntaxOf(file));
  session.change({ label: 'format', files: [[file, text]] });
}

/** Rewrites a role's file from YAML to JSON, or back. Also says how many comments stayed behind. */
export function switchSyntax(
  session: Session,
  { file, index }: RoleSummary,
): { step?: Step; comments: number } {
  const { files } = session.state;
  const [text, from] = [files.get(file) ?? '', syntaxOf(file)];
  const path = new UniqueNames(files.keys()).claim(
    file.replace(/\.\w+$/, ''),
    from === 'json' ? '.yaml' : '.json',
  );
  const changes = new Map([
    [path, inOtherSyntax(text, from)],
    [file, undefined],
  ]);
  const step = session.change({
    label: 'switch of syntax',
    files: changes,
    open: documentId(path, index),
  });
  carryPositions(session, documentId(file, index), documentId(path, index));
  return { step, comments: from === 'yaml' ? commentsIn(text).length : 0 };
}

export async function renameRole(session: Session, id: string, name: string): Promise<void> {
  const { files, openId } = session.state;
  const renaming = await session.ask((engine) => engine.rename(id, name));
  if (session.state.files !== files)
    throw new Error('The text changed meanwhile. Rename it again.');
  session.change({
    label: `rename to ${name}`,
    files: renaming.changes,
    open: openId === id ? renaming.id : undefined,
  });
  carryPositions(session, id, renaming.id);
}

/** The paths at which two states of a workspace differ. */
export function differingPaths(first: FileMap, second: FileMap): string[] {
  return [...new Set([...first.keys(), ...second.keys()])]
    .filter((path) => first.get(path) !== second.get(path))
    .sort();
}

export function restoreFiles(
  session: Session,
  earlier: FileMap,
  paths: readonly string[],
): Step | undefined {
  return session.change({
    label: 'restore',
    files: paths.map((path) => [path, earlier.get(path)]),
    bulk: true,
  });
}

/** The YAML and JSON files of a workspace's zip, exactly as they are. */
export function filesOfZip(zip: Uint8Array): FileMap {
  const entries = unzip('', zip);
  if (typeof entries === 'string') throw new Error(`This zip cannot be restored. ${entries}`);
  const paths = new UniqueNames();
  return new Map(
    entries
      .filter(({ path }) => isManifestPath(path))
      .map(({ path, bytes }) => {
        const text = typeof bytes === 'string' ? undefined : decode(bytes)?.text;
        if (text === undefined)
          throw new Error(
            `This zip cannot be restored: ${path.slice(1)} is damaged, or is not text.`,
          );
        return [paths.claimPath(safePath(path)), text];
      }),
  );
}
