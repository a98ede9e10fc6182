export interface SourceFile {
  path: string;

  /** The contents, or why they cannot be had. */
  bytes: Uint8Array | string;
  /** Chosen by the user one by one, rather than found in a folder. */
  named: boolean;
}

export type ImportStatus = 'imported' | 'repaired' | 'skipped' | 'failed';

/** A manifest on its way in. One that was a manifest already keeps its path and its text. */
export interface Incoming {
  text: string;
  path?: string;
}

/** What one file holds, before names are settled. */
export interface Reading {
  file: string;
  format: string | null;
  status: ImportStatus;
  notes: string[];
  /** Its agent gets more than the file seems to say, as when the client ignores a limit. */
  gainsAccess?: true;
  manifests: Incoming[];
}

/** One line of the import report. Programs rely on its shape. */
export interface ImportEntry extends Omit<Reading, 'manifests'> {
  roles: string[];
}

export function unused(
  file: string,
  status: 'skipped' | 'failed',
  reason: string,
  format: string | null = null,
): Reading {
  return { file, format, status, notes: [reason], manifests: [] };
}
