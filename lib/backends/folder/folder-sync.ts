import { count, errorMessage, quote } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import type { SaveState } from '../backend';
import type { OpenedFolder, Save, Synced } from './protocol';
import type { FolderClient } from './folder-client';
import { UnsavedEdits } from './unsaved-edits';

export interface SyncListener {
  onState(state: SaveState, saving: boolean): void;
  onDiskChanges(changes: FileChange[]): void;
  onNews(news: Pick<Synced, 'conflicts' | 'unread' | 'leftOut' | 'survey'>): void;
}

/** Keystrokes within this time are saved together, which spares the tools that watch the folder. */
const GATHER_MS = 200;
const RETRY_MS = 3000;

function explainRefusals([first, ...rest]: FileFault[]): string | undefined {
  const others = rest.length > 0 ? ` The same goes for ${count(rest.length, 'more file')}.` : '';
  return first && `${quote(first.path)} cannot be saved. ${first.reason}${others}`;
}

/**
 * Saves edits and takes in the disk's changes. Both travel in one call, and one call is under way
 * at a time, so an older text can never arrive after a newer one.
 */
export class FolderSync {
  revision: number;
  failure?: string;
  private readonly onDisk: Map<string, string | undefined>;
  private readonly unsaved = new UnsavedEdits();
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private stopped = false;

  constructor(
    private readonly client: FolderClient,
    opened: OpenedFolder,
    private readonly listener: SyncListener,
  ) {
    this.revision = opened.revision;
    this.onDisk = new Map(opened.files);
  }

  save(changes: readonly FileChange[]): void {
    for (const [path, text] of changes) this.unsaved.edit(path, text, this.onDisk.get(path));
    this.report();
  }

  /** Takes over saves that an earlier page could not finish. */
  adopt(saves: readonly Save[]): void {
    for (const save of saves) this.unsaved.add(save);
    this.listener.onDiskChanges(saves.map(({ path, text }) => [path, text]));
    this.report();
  }

  /** Resolves once the edits so far are saved, or saving has failed. */
  async flush(): Promise<void> {
    return (this.queue = this.queue.then(() => this.exchange()));
  }

  /** For a page that is closing: sends what is unsaved in a way that outlives it, and returns that. */
  sendLast(): Save[] {
    const saves = this.unsaved.send();
    const input = { since: this.revision, saves, late: true };
    // Browsers refuse a large one. The journal has it either way.
    if (saves.length > 0) this.client('sync', input, { keepalive: true }).catch(() => undefined);
    return saves;
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async exchange(): Promise<void> {
    if (this.stopped) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const saves = this.unsaved.send();
    try {
      const answer = await this.client('sync', { since: this.revision, saves });
      this.take(saves, answer);
      this.failure = explainRefusals(answer.refused);
    } catch (error) {
      this.failure = errorMessage(error);
    }
    this.report();
  }

  private take(
    saves: Save[],
    { revision, changes, conflicts, refused, unread, leftOut, survey }: Synced,
  ): void {
    const refusedPaths = new Set(refused.map(({ path }) => path));
    const news: FileChange[] = [];
    for (const save of saves.filter(({ path }) => !refusedPaths.has(path))) {
      this.onDisk.set(save.path, save.text);
      const conflict = conflicts.find(({ path }) => path === save.path);
      const later = this.unsaved.confirm(save, conflict);
      if (later && later.path !== save.path) news.push([later.path, later.text]);
    }
    for (const { path, text } of changes) {
      // A file with unsaved edits keeps its old base, so that saving it notices the conflict.
      if (this.unsaved.has(path) || this.onDisk.get(path) === text) continue;
      this.onDisk.set(path, text);
      news.push([path, text]);
    }
    this.revision = revision;
    if (news.length > 0) this.listener.onDiskChanges(news);
    this.listener.onNews({ conflicts, unread, leftOut, survey });
  }

  private report(): void {
    const { failure: reason, stopped } = this;
    if (stopped) return;
    const saving = this.unsaved.size > 0;
    if (reason !== undefined || saving)
      this.timer ??= setTimeout(() => void this.flush(), reason ? RETRY_MS : GATHER_MS);
    this.listener.onState(reason ? { status: 'failed', reason } : { status: 'saved' }, saving);
  }
}
