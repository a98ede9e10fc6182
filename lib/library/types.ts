// The library's promise, as docs/library.md describes it. These shapes are written out rather than
// taken from the core, so that a change inside the core fails to compile instead of changing them.

import type { Target } from './generated/target.js';

/** The text of each file, by its path. */
export type Files = ReadonlyMap<string, string> | Readonly<Record<string, string>>;

/** As `Files`, but bytes are welcome too: a zip, or text in another encoding than UTF-8. */
export type SourceFiles =
  ReadonlyMap<string, string | Uint8Array> | Readonly<Record<string, string | Uint8Array>>;

export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export interface ReadOptions {
  /** Lets IRIS documents have string capabilities, unknown fields and any tests. */
  lenient?: boolean;
}

export interface Problem {
  file: string;
  /** From 1, as `column` is. */
  line: number;
  column: number;
  /** As in `$.spec.tools.allowed[0]`. */
  field: string;
  rule: string;
  message: string;
  severity: 'error' | 'warning' | 'info';
}

export interface Validation {
  /** No problem has the severity `error`. */
  valid: boolean;
  schema_version: string;
  /** The problems of every severity. */
  errors: Problem[];
}

export type Resolution =
  { resolved: true; manifest: Json } | { resolved: false; errors: Problem[] };

export interface ImportRow {
  file: string;
  format: string | null;
  status: 'imported' | 'repaired' | 'skipped' | 'failed';
  roles: string[];
  notes: string[];
}

export interface ImportResult {
  /** The new roles' manifests, which the other functions take as they are. */
  files: Map<string, string>;
  report: ImportRow[];
}

export type { Target };

export interface ListOptions extends ReadOptions {
  /** Only what this client loads. */
  client?: Target;
}

export interface Item {
  /** `agent`, `skill`, `command`, `instructions`, `settings`, `hook`, `server`, `plugin`, `parent`, or the kind of a manifest that is no role. */
  kind: string;
  name: string;
  /** Null for a manifest. */
  client: string | null;
  file: string;
  /** An estimate of its prompt's size. */
  tokens: number;
  /** The ids of the clients that load it. */
  loadedBy: string[];
  /** With a client: whether that loads it at the start, lists it, or loads it with its files or on use. */
  when?: 'start' | 'listed' | 'files' | 'use';
  /** The file that an export wrote it from. */
  generatedFrom?: string;
  /** It is one person's own, and is never shared or exported unasked. */
  private?: true;
}

export interface ExportOptions extends ReadOptions {
  targets: readonly Target[];
  /** Names. Left out, every role. */
  roles?: readonly string[];
  /** Accepts that an agent gets tools that its role does not allow. */
  allowWidening?: boolean;
}

export interface ExportRow {
  role: string;
  target: Target;
  field: string;
  status: 'kept' | 'approximated' | 'dropped' | 'widened';
  detail: string;
  /** The kind of item that `role` names, and its file. */
  item?: string;
  file?: string;
}

export interface ExportedFile {
  /** From a project's root. */
  path: string;
  text: string;
  /** A project may have this file already, with entries of its own. Merge it, do not overwrite it. */
  shared: boolean;
}

export interface ExportResult {
  /** Empty if there is any error. */
  files: ExportedFile[];
  report: ExportRow[];
  errors: string[];
  /** Text that looks like a secret, and may be in the files. */
  warnings: string[];
  /** What is left for a person to do. */
  instructions: string[];
}

export interface Change {
  field: string;
  type: 'added' | 'removed' | 'changed';
  widened: boolean;
  detail: string;
  before?: Json;
  after?: Json;
  /** The ancestor in which the value is, or was, written. */
  from?: string;
}

export interface RoleDiff {
  name: string;
  /** For an agent in a client's own file. */
  client?: string;
  file?: string;
  status: 'added' | 'removed' | 'changed';
  /** The role can do more than before. */
  widened: boolean;
  changes: Change[];
}

/** A skill, a hook, settings or any other item that is no role. */
export interface ItemDiff extends Omit<RoleDiff, 'client' | 'file'> {
  /** As in `Item`, or `file` for a script, or `configuration`. */
  kind: string;
  file: string;
}

export interface Diff {
  roles: RoleDiff[];
  items: ItemDiff[];
  /** The errors of the later files. While there are any, `roles` may be incomplete. */
  errors: Problem[];
}

export interface GraphOptions extends ReadOptions {
  /** Adds an edge wherever a prompt names another role. */
  mentions?: boolean;
}

export interface Graph {
  nodes: {
    id: string;
    name: string;
    kind: string;
    item?: string;
    file?: string;
    client?: string;
  }[];
  /** Each points from the node that declares the reference: from a child to its parent. */
  edges: {
    from: string;
    to: string;
    type: string;
    override?: true;
    label?: string;
    file?: string;
    line?: number;
  }[];
}

export interface AssembleOptions {
  /** Lists all of the roster's traits. */
  includeTraits?: boolean;
  /** Lists only the traits that this dispatch declares. */
  contract?: { role?: string; traits: string[]; collision_resolution?: Record<string, string> };
}

export interface Identity {
  name: string;
  canonical_in: 'directive_10' | 'working_vocabulary' | 'extension' | null;
  tier: 'T0' | 'T1' | 'T2';
  iron_law: string[];
  halt_criteria: string[];
  sign_off_shape: JsonObject;
  dispatch_packet_template: JsonObject;
  traits: string[];
  collision_resolution: Record<string, string> | null;
}

export interface Violation {
  halt_class: string;
  severity: 'block';
  detail: string;
}

export type Assembly =
  | { assembled: true; role: string; identity: Identity }
  | { assembled: false; role: string; violations: Violation[] };
