import { openedAnswer, syncedAnswer } from '../disk/answers';
import { FolderFiles } from '../disk/folder-files';
import { saveAll } from '../disk/save';
import type { OpenedFolder, RequestOf, Synced } from '../protocol';
import { Handles } from './handles';
import { PickedDisk } from './picked-disk';

/** A browser tells of no change on disk, so it is looked for this often. */
const LOOK_EVERY_MS = 1500;

/** Answers for a folder that the browser has opened, as `rolesmith serve` does for its own. */
export class PickedFolder {
  private readonly disk: PickedDisk;
  private readonly workspace: FolderFiles;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly top: FileSystemDirectoryHandle,
  ) {
    this.disk = new PickedDisk(new Handles(top));
    this.workspace = new FolderFiles(this.disk);
  }

  open(): Promise<OpenedFolder> {
    return this.inTurn(async () => {
      await this.disk.catchUp();
      await this.scan();
      const { name } = this.top;
      return openedAnswer(this.workspace, { id: this.id, name, root: name });
    });
  }

  sync(input: RequestOf<'sync'>): Promise<Synced> {
    const { disk, workspace } = this;
    return this.inTurn(async () => {
      disk.want(input.saves.map(({ path }) => path));
      await disk.load();
      const outcome = saveAll(workspace, input.saves, input.late ?? false);
      const isIncomplete = disk.lacksSome;
      try {
        await disk.flush();
      } catch (error) {
        await this.scan();
        throw error;
      }
      if (isIncomplete) await this.scan();
      return syncedAnswer(workspace, input, outcome);
    });
  }

  async wait(): Promise<{ revision: number }> {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    return this.inTurn(async () => {
      if (await this.disk.catchUp()) await this.scan();
      return { revision: this.workspace.revision };
    });
  }

  /** Each search asks for more of the disk, until one lacks nothing. */
  private async scan(): Promise<void> {
    do {
      await this.disk.load();
      this.workspace.search();
    } while (this.disk.lacksSome);
    this.workspace.scan();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => undefined);
    return turn;
  }
}
