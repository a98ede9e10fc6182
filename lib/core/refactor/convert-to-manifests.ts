import { UniqueNames } from '../document/file-path';
import { manifestText } from '../document/manifest-text';
import { quote } from '../document/wording';
import { draftManifest } from '../formats/draft-manifest';
import type { Analysis, FileChange } from '../language/analysis';
import { documentId } from '../language/document-id';
import { Edits } from '../language/edit-item';
import { manifestFolder } from '../language/manifest-folder';
import { addReceipts, contentAt } from '../language/receipt-edits';
import { canBecomeManifest, roleNameOf, type RoleDocument } from '../language/role-document';
import type { Receipt } from '../receipts/receipts';
import { fingerprint, slotOfEntry } from '../receipts/slots';

export interface Converted {
  changes: FileChange[];
  /** From the id of each converted item to that of its manifest. */
  ids: Map<string, string>;
}

/** Writes a manifest for each of a client's items. Their own files stay as they are, and count as generated. */
export function convertToManifests(
  analysis: Analysis,
  documents: readonly RoleDocument[],
): Converted {
  const edits = new Edits((file) => analysis.text(file));
  const manifests = analysis.roles().filter(({ native }) => !native);
  const names = new UniqueNames(
    manifests.flatMap((manifest) => manifest.names.map(({ name }) => name)),
  );
  const [paths, folder] = [new UniqueNames(analysis.paths()), manifestFolder(analysis)];
  const ids = new Map<string, string>();

  const receipts = documents.map((document): Receipt => {
    const { id, file, native } = document;
    if (!native?.draft || !canBecomeManifest(document))
      throw new Error(
        `${quote(document.name)} cannot become a manifest: it is no agent or rule at a place where its client looks.`,
      );

    const { format, context } = native;
    const name = names.claim(roleNameOf(document));
    const source = paths.claim(folder + name, '.role.yaml');
    const comments = context.base.length === 0 ? context.source.comments : [];
    edits.set(source, manifestText(draftManifest(native.draft, format.extension, name), comments));
    ids.set(id, documentId(source, 0));

    const content = contentAt(file, analysis.text(file), context.base);
    const slot = slotOfEntry(context.base, content, format.namePaths[0]);
    return {
      path: file,
      slot,
      fingerprint: fingerprint(content),
      role: name,
      target: format.client,
      source,
      adopted: true,
    };
  });

  if (receipts.length > 0) addReceipts(edits, receipts);
  return { changes: edits.changes(), ids };
}
