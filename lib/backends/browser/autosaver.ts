import type { FileChange } from '@/lib/core/language/analysis';
import type { SaveState } from '../backend';
import {
  explainStorageError,
  randomId,
  type Database,
  type FileRecord,
  type Stamp,
  type WorkspaceRecord,
} from './database';
import { clearJournal, writeJournal } from './journal';
import { announceWorkspaces, followWorkspaces } from './workspace-news';
import { writeBatch, type Batch } from './write-batch';

export interface AutosaveListener {
  onState(state: SaveState): void;
  /** Files that another tab changed. */
  onStoredChanges(changes: FileChange[]): void;
  onConflict(copies: string[]): void;
}

/** What one tab tells the others after a save. */
interface News {
  paths: string[];
  copies: string[];
}

const DELETED =
  'Another tab has deleted this workspace. “Try again”, or any edit, stores it again.';

/** Saves every change to one workspace at once, and follows what other tabs save. */
export class Autosaver {
  private readonly writer = randomId();
  private readonly stamps: Map<string, Stamp>;
  private readonly unsaved = new Map<string, string | undefined>();
  private readonly channel: BroadcastChannel;
  /** The stored files, as this tab knows them. */
  private readonly texts: Map<string, string>;
  private readonly unfollow: () => void;
  private isDeleted = false;
  private sequence = 0;
  private writing?: Promise<void>;
  private journalled = false;

  constructor(
    private readonly database: Database,
    private workspace: WorkspaceRecord,
    records: readonly FileRecord[],
    private readonly listener: AutosaveListener,
  ) {
    this.stamps = new Map(
      records.map(({ path, writer, sequence }) => [path, { writer, sequence }]),
    );
    this.texts = new Map(records.map(({ path, text }) => [path, text]));
    this.unfollow = followWorkspaces(() => void this.followWorkspace());
    this.channel = new BroadcastChannel(`rolesmith.workspace.${workspace.id}`);
    this.channel.onmessage = (event: MessageEvent<News>) => void this.hear(event.data);
  }

  save(changes: readonly FileChange[]): void {
    for (const [path, text] of changes) this.unsaved.set(path, text);
    void this.flush();
  }

  /** Resolves once everything is stored, or storing has failed. */
  async flush(): Promise<void> {
    if (this.isDeleted) for (const { path, text } of this.rest()) this.unsaved.set(path, text);
    if (this.unsaved.size > 0) this.writing ??= this.writeAll();
    else this.listener.onState({ status: 'saved' });
    return this.writing;
  }

  /** For a page that is closing. Returns whether all work is safe. */
  secure(): boolean {
    if (this.unsaved.size === 0) return true;
    this.journalled = writeJournal(this.nextBatch());
    return this.journalled;
  }

  async close(): Promise<void> {
    this.unfollow();
    if (this.unsaved.size > 0) await this.flush();
    this.secure();
    this.channel.close();
  }

  private rest(): { path: string; text: string }[] {
    return [...this.texts].flatMap(([path, text]) =>
      this.unsaved.has(path) ? [] : { path, text },
    );
  }

  private async followWorkspace(): Promise<void> {
    const stored = await this.database.get('workspaces', this.workspace.id);
    this.workspace = stored ?? this.workspace;
    if (this.isDeleted === !stored) return;
    this.isDeleted = !stored;
    if (stored) await this.flush();
    else this.listener.onState({ status: 'failed', reason: DELETED });
  }

  private note(path: string, text: string | undefined): void {
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
  }

  private nextBatch(): Batch {
    const writes = Array.from(this.unsaved, ([path, text]) => ({
      path,
      text,
      base: this.stamps.get(path),
    }));
    return { workspace: this.workspace, writer: this.writer, sequence: ++this.sequence, writes };
  }

  private async writeAll(): Promise<void> {
    try {
      while (this.unsaved.size > 0) await this.write(this.nextBatch());
      if (this.journalled) clearJournal(this.writer);
      this.journalled = false;
      this.listener.onState({ status: 'saved' });
    } catch (error) {
      this.listener.onState({ status: 'failed', reason: explainStorageError(error) });
    }
    this.writing = undefined;
  }

  private async write(batch: Batch): Promise<void> {
    const copies = await writeBatch(this.database, batch, () => this.rest());
    if (this.isDeleted) announceWorkspaces();
    this.isDeleted = false;
    for (const { path, text } of batch.writes) {
      this.note(path, text);
      this.stamps.set(path, { writer: batch.writer, sequence: batch.sequence });
      if (this.unsaved.get(path) === text) this.unsaved.delete(path);
    }
    this.channel.postMessage({
      paths: batch.writes.map(({ path }) => path),
      copies,
    } satisfies News);
    if (copies.length > 0) await this.hear({ paths: [], copies });
  }

  private async hear({ paths, copies }: News): Promise<void> {
    await this.follow([...paths, ...copies]);
    if (copies.length > 0) this.listener.onConflict(copies);
  }

  private async follow(paths: string[]): Promise<void> {
    const { store } = this.database.transaction('files');
    const records = await Promise.all(paths.map((path) => store.get([this.workspace.id, path])));
    // A file with unsaved edits keeps its old stamp, so that saving it notices the conflict.
    const changes = paths.flatMap((path, index): FileChange[] => {
      const record = records[index];
      if (this.unsaved.has(path) || record?.writer === this.writer) return [];
      if (record) this.stamps.set(path, { writer: record.writer, sequence: record.sequence });
      this.note(path, record?.text);
      return [[path, record?.text]];
    });
    if (changes.length > 0) this.listener.onStoredChanges(changes);
  }
}
