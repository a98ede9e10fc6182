export interface SourceFile {
  path: string;
  bytes: Uint8Array;
  /** Chosen by the user one by one, rather than found in a folder. */
  named: boolean;
}

export interface ImportEntry {
  file: string;
  status: 'imported' | 'skipped' | 'failed';
  notes: string[];
  output?: { path: string; text: string };
}
