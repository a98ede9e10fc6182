import type { FileMap } from '@/lib/core/document/parse';
import { Analysis, type FileChange } from '@/lib/core/language/analysis';
import { readManifests } from '@/lib/core/language/read-manifests';
import type { RoleDocument } from '@/lib/core/language/role-document';
import type { Change } from '@/lib/core/review/changes/change';
import { compareRoles } from '@/lib/core/review/changes/compare';
import type { PublishedRole } from '@/lib/api-client/registry/answers';

export interface Resolved {
  analysis: Analysis;
  document: RoleDocument;
}

function fileOf({ name, syntax }: PublishedRole): string {
  return `${encodeURIComponent(name)}.role.${syntax}`;
}

/** A version by itself, without its ancestors. */
export function documentOf(role: PublishedRole): RoleDocument {
  const [document] = readManifests(fileOf(role), role.text, 1);
  if (!document) throw new Error('A text gave no document.');
  return document;
}

/**
 * Resolves one lineage at a time, since two may hold different versions of an ancestor. What a
 * lineage shares with the last one is not parsed again. A result lasts until the next call.
 */
export class Resolver {
  private readonly analysis = new Analysis();
  private files: FileMap = new Map();

  /** The first of `roles` is the one that is asked about. */
  resolve(roles: readonly PublishedRole[]): Resolved {
    const files = new Map(roles.map((role) => [fileOf(role), role.text]));
    const gone = [...this.files.keys()].filter((path) => !files.has(path));
    const changed = [...files].filter(([path, text]) => this.files.get(path) !== text);
    this.analysis.update([...gone.map((path): FileChange => [path, undefined]), ...changed]);
    this.files = files;

    const [path = ''] = files.keys();
    const [document] = this.analysis.documentsOf(path);
    if (!document) throw new Error('A lineage was empty.');
    return { analysis: this.analysis, document };
  }
}

/** How the effective role differs between two versions, the widenings first. */
export function changesOf(before: Resolved, after: Resolved): Change[] {
  const pair = { before: before.document, after: after.document };
  return compareRoles(before.analysis, after.analysis, [pair])[0]?.changes ?? [];
}
