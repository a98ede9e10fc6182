import { claimOf } from '@/lib/core/clients/formats';
import { extensionOf, folderOf, safeName, UniqueNames } from '@/lib/core/document/file-path';
import { groupBy } from '@/lib/core/document/grouping';
import { withoutSecrets } from '@/lib/core/document/secrets';
import { readSource } from '@/lib/core/document/source';
import { chosenSources } from '@/lib/core/export/role-for-export';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import type { Analysis } from '@/lib/core/language/analysis';
import { rostersFor } from '@/lib/core/language/disciplines';
import { documentId, parseDocumentId } from '@/lib/core/language/document-id';
import { applyToFile } from '@/lib/core/language/edit-item';
import { isRoleDocument, itemOf, type RoleDocument } from '@/lib/core/language/role-document';
import { skillOf } from '@/lib/core/language/summary';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import { compareRoles, textOf } from '@/lib/core/review/changes/compare';
import { compareItems } from '@/lib/core/review/changes/items/compare-items';
import { privateFiles, withUsedItems } from '@/lib/core/workspace/public-files';
import type { SharedRoles } from './link';

export interface ShareRequest {
  scope: 'role' | 'workspace' | 'comparison';
  /** The id of the open document. */
  open?: string;
  name: string;
  /** The user has said yes to their private files, or to what looks like a secret. */
  withPrivate?: boolean;
  withSecrets?: boolean;
}

export interface Collected {
  shared: SharedRoles;
  /** The names of the items that it holds. */
  roles: string[];
  /** Those that it would hold, or does, with a yes. */
  privateFiles?: string[];
}

/** A client's file without its other items, and without the settings that bear on none. */
function sharedText(analysis: Analysis, file: string, chosen: ReadonlySet<RoleDocument>): string {
  const [text, { path }] = [analysis.text(file), analysis.placeOf(file)];
  const keysInUse = claimOf(path, NO_NEIGHBOURS)?.format.keysInUse;
  const others = analysis.rolesOf(file).filter((document) => !chosen.has(document));
  const unused = keysInUse
    ? Object.keys(readSource(path, text).fields).filter((key) => !keysInUse.includes(key))
    : [];

  const places = [
    ...others.reverse().map(({ native }) => native?.context.base ?? []),
    ...unused.map((key) => [key]),
  ];
  const removals = places
    .filter(({ length }) => length > 0)
    .map((place) => ({ type: 'remove', path: place }) as const);
  return applyToFile(path, text, removals);
}

/** The files of clients' items as they are, with those that bear on how they are read. */
export function clientFilesOf(
  analysis: Analysis,
  documents: readonly RoleDocument[],
): [string, string][] {
  const chosen = new Set(documents);
  const files = new Set(documents.flatMap(({ file }) => [file, ...analysis.supportOf(file)]));
  const isUsable = (file: string): boolean =>
    analysis.rolesOf(file).every((other) => chosen.has(other) || other.role !== undefined);
  return [...files]
    .filter((file) => !file.endsWith(RECEIPTS_FILE) && isUsable(file))
    .map((file) => [file, sharedText(analysis, file, chosen)]);
}

/** The files that hold these roles. Other roles that happen to share a file with them are left out. */
function filesOf(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  openId?: string,
): Pick<SharedRoles, 'files' | 'open'> {
  const chosen = new Set(documents);
  const paths = new UniqueNames(documents.map(({ file }) => file));
  const files = new Map(
    clientFilesOf(
      analysis,
      documents.filter(({ native }) => native),
    ),
  );
  let open = documents.find(({ id }) => id === openId)?.id;

  for (const document of documents) {
    const { id, file, name } = document;
    if (files.has(file)) continue;
    if (analysis.documentsOf(file).every((sibling) => chosen.has(sibling))) {
      files.set(file, analysis.text(file));
      continue;
    }
    const path = paths.claim(folderOf(file) + safeName(name), extensionOf(file));
    files.set(path, textOf(analysis, document));
    if (id === openId) open = documentId(path, 0);
  }
  return { open, files: [...files] };
}

function namesOf(documents: readonly RoleDocument[]): string[] {
  return documents.flatMap((document) => (itemOf(document) === 'file' ? [] : document.name));
}

/** Every file as it is. A set-up opens in Overview, and manifests on the one that is open. */
export function collectWorkspace(
  analysis: Analysis,
  { name, open, withPrivate }: Omit<ShareRequest, 'scope'>,
): Collected {
  const own = privateFiles(analysis);
  const isShared = (file: string): boolean => withPrivate === true || !own.includes(file);
  const files = analysis.paths().filter(isShared);
  const first = analysis.document(open ?? '');
  return {
    shared: {
      name,
      open: first && !first.native ? first.id : undefined,
      files: files.map((file) => [file, analysis.text(file)]),
    },
    roles: namesOf(analysis.items().filter(({ file }) => isShared(file))),
    privateFiles: own,
  };
}

/** A server or a hook shares its file with others, and may hold a key, so it does not come along. */
function comesAlong(used: RoleDocument): boolean {
  return ['skill', 'file', 'instructions', 'agent'].includes(itemOf(used));
}

/** The whole workspace, or one item with all that it inherits from, depends on and uses. */
export function collectShared(analysis: Analysis, request: ShareRequest): Collected {
  const single =
    chosenSources(analysis, [request.open ?? ''])[0] ?? analysis.document(request.open ?? '');
  if (request.scope !== 'role' || !single) return collectWorkspace(analysis, request);
  const own = privateFiles(analysis).filter((file) => file === single.file);
  if (own.length > 0 && !request.withPrivate)
    return { shared: { name: single.name, files: [] }, roles: [], privateFiles: own };

  const start = [skillOf(analysis, single) ?? single];
  const related = withUsedItems(
    analysis,
    analysis.reachable(start, () => true),
    comesAlong,
  );
  const byKind = groupBy(related, isRoleDocument);
  const roles = byKind.get(true) ?? [];
  const documents = [...new Set([...roles, ...rostersFor(analysis, roles)])];
  const { files, open = single.id } = filesOf(analysis, documents, single.id);
  const others = (byKind.get(false) ?? []).map(({ file }): [string, string] => [
    file,
    analysis.text(file),
  ]);
  return {
    shared: { name: single.name, open, files: [...new Map([...others, ...files])] },
    roles: namesOf([...new Set([...documents, ...related])]),
    privateFiles: own,
  };
}

/** With a word in place of each thing that looks like a secret. */
export function withSecretsLeftOut({ files, earlier, ...rest }: SharedRoles): SharedRoles {
  const masked = (own: SharedRoles['files']): SharedRoles['files'] =>
    own.map(([path, text]) => [path, withoutSecrets(text)]);
  return { ...rest, files: masked(files), earlier: earlier && masked(earlier) };
}

/** Both states of the roles that differ, with all that those need in either state. */
export function collectComparison(before: Analysis, after: Analysis, name: string): Collected {
  const differences = compareRoles(before, after);
  const names = new Set(
    differences.flatMap(({ name: current, beforeId = '' }) => [
      current,
      before.document(beforeId)?.name ?? current,
    ]),
  );
  for (const needing of names) {
    for (const side of [before, after]) {
      for (const { to = '' } of side.linksOf(side.named(needing)?.id ?? ''))
        names.add(side.document(to)?.name ?? needing);
    }
  }
  const held = (side: Analysis): RoleDocument[] => {
    const roles = side.roles().filter((document) => names.has(document.name));
    return [...new Set([...roles, ...rostersFor(side, roles)])];
  };
  const items = compareItems(before, after).filter(({ beforeId = '', afterId = '' }) =>
    [before.document(beforeId), after.document(afterId)].every(
      (item) => !item?.native?.context.claim?.isPrivate,
    ),
  );
  const itemFiles = items
    .flatMap(({ beforeId, afterId }) => [beforeId ?? [], afterId ?? []].flat())
    .map((id) => parseDocumentId(id).file);
  const withItems = (side: Analysis, files: SharedRoles['files']): SharedRoles['files'] => [
    ...new Map([
      ...files,
      ...itemFiles.filter((file) => side.has(file)).map((file) => [file, side.text(file)] as const),
    ]),
  ];
  const earlier = withItems(before, filesOf(before, held(before)).files);
  const later = filesOf(after, held(after), differences[0]?.afterId);
  return {
    shared: { name, ...later, files: withItems(after, later.files), earlier },
    roles: [...names, ...items.map((item) => item.name)],
  };
}
