// What the page at /folder and `rolesmith serve DIR` say to each other. Every call is a POST of JSON.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import type { Conflict, FileWrite } from '@/lib/core/export/plan-writes';
import type { ReportRow } from '@/lib/core/export/report';
import type { Survey } from '@/lib/core/language/set-up/survey';
import type { Verification } from '@/lib/core/try/verification';
import type { FileFault } from '@/lib/core/workspace/file-tree';

export const FOLDER_API = '/folder-api/';
export const SECRET_HEADER = 'x-rolesmith-secret';
/** The secret's name in the address's fragment. */
export const SECRET_KEY = 'secret';

/** Names a text, or the absence of a file. */
export function versionOf(text: string | undefined): string {
  return text === undefined ? 'none' : bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 12));
}

export const saveSchema = z.object({
  path: z.string().check(z.maxLength(4096)),
  /** Absent to delete the file. */
  text: z.optional(z.string()),
  /** The version that was edited, then those sent since, which may or may not have arrived. */
  bases: z.array(z.string().check(z.maxLength(64))),
});
export type Save = z.infer<typeof saveSchema>;

const revision = z.int().check(z.gte(0));
const exportChoice = {
  targets: z.array(z.string()).check(z.minLength(1), z.maxLength(100)),
  /** Document ids. Left out, every role. */
  roles: z.optional(z.array(z.string())),
  lenient: z.boolean(),
};

export const REQUESTS = {
  open: z.object({}),
  /** `late` marks what a page left unsaved when it closed. In a conflict it yields to the disk. */
  sync: z.object({ since: revision, saves: z.array(saveSchema), late: z.optional(z.boolean()) }),
  wait: z.object({ since: revision }),
  'plan-export': z.object(exportChoice),
  'write-export': z.object({
    ...exportChoice,
    digest: z.string(),
    allowWidening: z.boolean(),
    force: z.boolean(),
  }),
  head: z.object({}),
  /** Starts a real client. `id` is an agent's. */
  run: z.object({ id: z.string(), client: z.string(), as: z.enum(['subagent', 'main']) }),
};

export type Call = keyof typeof REQUESTS;
export type RequestOf<Name extends Call> = z.infer<(typeof REQUESTS)[Name]>;

/** A save that met other text on disk, and how both sides were kept. */
export type SaveConflict =
  /** The disk's text is now in `copy`. */
  | { kind: 'both-edited'; path: string; copy: string }
  /** The file is untouched, and the saved text is in `copy`. */
  | { kind: 'saved-beside'; path: string; copy: string }
  | { kind: 'deleted-on-disk' | 'edited-on-disk'; path: string; copy?: undefined };

export interface OpenedFolder {
  /** The same for one folder from one start to the next. */
  id: string;
  name: string;
  root: string;
  revision: number;
  files: [path: string, text: string][];
  unread: FileFault[];
  leftOut: FileFault[];
  survey: Survey;
}

export interface Synced {
  revision: number;
  /** Without `text`, the file has left the workspace. */
  changes: { path: string; text?: string }[];
  conflicts: SaveConflict[];
  refused: FileFault[];
  unread: FileFault[];
  leftOut: FileFault[];
  survey: Survey;
}

export interface ShownExport {
  /** Names all that follows. Writing is refused unless a fresh plan has the same. */
  digest: string;
  writes: FileWrite[];
  /** What stands in the way unless the user agrees to overwrite it. */
  clashes: Conflict[];
  widened: ReportRow[];
  faults: string[];
  /** The items that are left out for their errors, and what the new files do to others. */
  notes: string[];
}

export interface Answers {
  open: OpenedFolder;
  sync: Synced;
  wait: { revision: number };
  'plan-export': ShownExport;
  'write-export': { written: number };
  run: Verification;
  head: { commit: string; files: [path: string, text: string][]; unread: FileFault[] };
}
