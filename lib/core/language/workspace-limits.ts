import { formatBytes, LIMITS } from '../document/limits';
import { count } from '../document/wording';
import { readManifests } from './read-manifests';
import type { RoleDocument } from './role-document';

export interface Usage {
  documents: number;
  bytes: number;
}

const DOCUMENT_LIMIT = count(LIMITS.workspaceDocuments, 'document');
const SIZE_LIMIT = formatBytes(LIMITS.workspaceBytes);

export function overLimitMessage(limit: 'documents' | 'bytes'): string {
  const amount = limit === 'documents' ? DOCUMENT_LIMIT : SIZE_LIMIT;
  return `This file would take the workspace past its limit of ${amount}, so it was not read. Split the workspace.`;
}

/** A file's documents, or why there is no room for them beside what is already `used`. */
export function readWithinLimits(
  file: string,
  bytes: number,
  used: Usage,
  read: (most: number) => RoleDocument[],
): { documents: RoleDocument[]; admitted: boolean } {
  const room = LIMITS.workspaceDocuments - used.documents;
  const fitsBytes = used.bytes + bytes <= LIMITS.workspaceBytes;
  const documents = fitsBytes && room > 0 ? read(room + 1) : undefined;
  if (documents && documents.length <= room) return { documents, admitted: true };

  const message = overLimitMessage(fitsBytes ? 'documents' : 'bytes');
  const finding = { rule: 'limit/workspace', severity: 'error', path: [], message } as const;
  const placeholders = readManifests(file, '', 1).map((blank) => ({
    ...blank,
    findings: [finding],
  }));
  return { documents: placeholders, admitted: false };
}
