import { extensionOf, folderOf, safeName, UniqueNames } from '@/lib/core/document/file-path';
import { syntaxOf } from '@/lib/core/document/parse';
import { documentText } from '@/lib/core/document/slice';
import type { Analysis } from '@/lib/core/language/analysis';
import { documentId } from '@/lib/core/language/role-document';
import type { SharedRoles } from './link';

export interface ShareRequest {
  scope: 'role' | 'workspace';
  /** The id of the open document. */
  open?: string;
  name: string;
}

/**
 * The files for a link: the whole workspace, or one role with all that it inherits from and
 * depends on. Other roles that happen to share a file with those are left out.
 */
export function collectShared(
  analysis: Analysis,
  request: ShareRequest,
): { shared: SharedRoles; roles: string[] } {
  const role = request.open === undefined ? undefined : analysis.document(request.open);
  const single = request.scope === 'role' ? role : undefined;
  const documents = single ? analysis.reachable([single], () => true) : analysis.documents();
  const chosen = new Set(documents);
  const paths = new UniqueNames(documents.map(({ file }) => file));
  const files = new Map<string, string>();
  let open = role?.id;

  for (const document of documents) {
    const { file, name, parsed } = document;
    if (files.has(file)) continue;
    if (analysis.documentsOf(file).every((sibling) => chosen.has(sibling))) {
      files.set(file, analysis.text(file));
      continue;
    }
    const path = paths.claim(folderOf(file) + safeName(name), extensionOf(file));
    files.set(path, documentText(analysis.text(file), syntaxOf(file), parsed));
    if (document === role) open = documentId(path, 0);
  }
  const shared = { name: single?.name ?? request.name, open, files: [...files] };
  return { shared, roles: documents.map(({ name }) => name) };
}
