import { decode } from '@/lib/core/document/decode';
import { safePath, UniqueNames } from '@/lib/core/document/file-path';
import { commentsIn } from '@/lib/core/document/markdown/read-header';
import { syntaxOf, type FileMap } from '@/lib/core/document/parse';
import { errorMessage } from '@/lib/core/document/wording';
import { isManifestPath } from '@/lib/core/kinds/kinds';
import { documentId } from '@/lib/core/language/document-id';
import type { RoleSummary } from '@/lib/core/language/summary';
import { formatText, inOtherSyntax } from '@/lib/core/refactor/reformat';
import { Gathering } from '@/lib/core/workspace/gathering';
import { unzip } from '@/lib/core/workspace/unzip';
import type { Step } from './history';
import { carryPositions } from './positions';
import type { Session } from './session';

function requireManifest({ state }: Session, file: string): void {
  if (state.roles.some((role) => role.file === file && role.base))
    throw new Error(
      'Only a manifest is rewritten as a whole. A client’s own file keeps its layout.',
    );
}

export function formatFile(session: Session, file: string): void {
  requireManifest(session, file);
  const text = formatText(session.state.files.get(file) ?? '', syntaxOf(file));
  session.change({ label: 'format', files: [[file, text]] });
}

/** Rewrites a role's file from YAML to JSON, or back. Also says how many comments stayed behind. */
export function switchSyntax(
  session: Session,
  { file, index }: RoleSummary,
): { step?: Step; comments: number } {
  requireManifest(session, file);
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

export async function renameRole(
  session: Session,
  id: string,
  name: string,
  mentions: readonly string[] = [],
): Promise<void> {
  const { openId } = session.state;
  const renaming = await session.plan((engine) => engine.rename(id, name, mentions));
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

/** The files of a workspace's zip, exactly as they are. Of a repository's zip, those that count. */
export function filesOfZip(zip: Uint8Array): FileMap {
  try {
    const entries = unzip(zip);
    const gathering = new Gathering();
    gathering.addFolder(entries);
    // Among manifests alone, one that is broken past recognition is a manifest too.
    const hasOnlyManifests = [...gathering.files.keys()].every(isManifestPath);
    const paths = new UniqueNames();
    const files = [...entries]
      .filter(([path]) => gathering.files.has(path) || (hasOnlyManifests && isManifestPath(path)))
      .map(([path, bytes]): [string, string] => {
        const text = bytes instanceof Error ? undefined : decode(bytes)?.text;
        if (text === undefined) throw new Error(`${path} is damaged, or is not text.`);
        return [paths.claimPath(safePath(path)), text];
      });
    return new Map(files);
  } catch (error) {
    throw new Error(`This zip cannot be restored. ${errorMessage(error)}`, { cause: error });
  }
}

/** Makes references follow a name that was typed over. Returns how many files that changed. */
export async function followTypedName(
  session: Session,
  id: string,
  earlier: string,
): Promise<number> {
  const { files } = session.state;
  const changes = await session.ask((engine) => engine.followName(id, earlier));
  // The user may be typing in the next field by now.
  if (changes.some(([file]) => files.get(file) !== session.state.files.get(file)))
    return followTypedName(session, id, earlier);
  if (session.state.files === files && changes.length > 0) session.amend(changes);
  else session.change({ label: 'rename', files: changes });
  return changes.length;
}
