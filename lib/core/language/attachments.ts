import { importedFile, plainFile } from '../formats/items/files';
import type { Need } from '../formats/items/need';
import { globMatcher } from '../tools/glob-match';
import type { Attachment, Place } from './place';
import type { RoleDocument } from './role-document';
import { itemNeeds } from './set-up/item-needs';

/** What is needed of an analysis. */
interface Workspace {
  paths(): string[];
  documents(): RoleDocument[];
  documentsOf(file: string): RoleDocument[];
  placeOf(file: string): Place;
  fileAt(path: string, beside: string): string | undefined;
}

function filesNamedBy(workspace: Workspace, { target, isPattern }: Need, beside: string): string[] {
  if (!isPattern) return [workspace.fileAt(target, beside) ?? []].flat();
  const [{ root }, matches] = [workspace.placeOf(beside), globMatcher(target)];
  return workspace.paths().filter((file) => {
    const place = workspace.placeOf(file);
    return place.root === root && matches(place.path);
  });
}

/** Whether a file is an item in its own right, or is read as wanted already. */
function isSettled({ native, kind }: RoleDocument, wanted: Attachment): boolean {
  if (kind === plainFile) return wanted === 'file';
  return kind === importedFile || (native ? native.context.claim : kind) !== undefined;
}

/** Yields the files that items name. The caller reads each again, and what it names is then followed too. */
export function* namedFiles(workspace: Workspace): Generator<[file: string, as: Attachment]> {
  const naming = new Set(workspace.documents().filter(({ native }) => native));
  for (const document of naming) {
    for (const need of itemNeeds(document).filter(({ wants }) => wants === 'file')) {
      const wanted = need.type === 'imports' ? 'import' : 'file';
      for (const file of filesNamedBy(workspace, need, document.file)) {
        const [first] = workspace.documentsOf(file);
        if (!first || isSettled(first, wanted)) continue;
        yield [file, wanted];
        for (const read of workspace.documentsOf(file)) naming.add(read);
      }
    }
  }
}
