import { extensionOf, folderOf, safeName, UniqueNames } from '@/lib/core/document/file-path';
import type { Analysis } from '@/lib/core/language/analysis';
import { rostersFor } from '@/lib/core/language/disciplines';
import { documentId } from '@/lib/core/language/document-id';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { compareRoles, textOf } from '@/lib/core/review/changes/compare';
import type { SharedRoles } from './link';

export interface ShareRequest {
  scope: 'role' | 'workspace' | 'comparison';
  /** The id of the open document. */
  open?: string;
  name: string;
}

export interface Collected {
  shared: SharedRoles;
  roles: string[];
}

/** The files that hold these roles. Other roles that happen to share a file with them are left out. */
function filesOf(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  openId?: string,
): Pick<SharedRoles, 'files' | 'open'> {
  const chosen = new Set(documents);
  const paths = new UniqueNames(documents.map(({ file }) => file));
  const files = new Map<string, string>();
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

/** The whole workspace, or one role with all that it inherits from and depends on. */
export function collectShared(analysis: Analysis, request: ShareRequest): Collected {
  const role = request.open === undefined ? undefined : analysis.document(request.open);
  const single = request.scope === 'role' ? role : undefined;
  const roles = single ? analysis.reachable([single], () => true) : analysis.documents();
  const documents = [...new Set([...roles, ...rostersFor(analysis, roles)])];
  return {
    shared: { name: single?.name ?? request.name, ...filesOf(analysis, documents, role?.id) },
    roles: documents.map(({ name }) => name),
  };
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
    const roles = side.documents().filter((document) => names.has(document.name));
    return [...new Set([...roles, ...rostersFor(side, roles)])];
  };
  const earlier = filesOf(before, held(before)).files;
  const later = filesOf(after, held(after), differences[0]?.afterId);
  return { shared: { name, ...later, earlier }, roles: [...names] };
}
