import type { FileMap } from '@/lib/core/document/parse';
import { recordsOf, type Database } from './database';

export interface Snapshot {
  time: number;
  label: string;
}

const MOST_SNAPSHOTS = 30;
const FEWEST_SNAPSHOTS = 3;
const CHARACTERS_FOR_ALL = 100_000_000;

/** Earlier states of one workspace. Time and label are in the key, so listing reads no text. */
export class Snapshots {
  constructor(
    private readonly database: Database,
    private readonly workspace: string,
  ) {}

  async take(label: string, files: FileMap): Promise<void> {
    const size = [...files.values()].reduce((sum, text) => sum + text.length, 1);
    const room = Math.min(
      MOST_SNAPSHOTS,
      Math.max(FEWEST_SNAPSHOTS, Math.floor(CHARACTERS_FOR_ALL / size)),
    );
    await this.database.put('snapshots', [...files], [this.workspace, Date.now(), label]);
    for (const { time, label: old } of (await this.list()).slice(room)) {
      await this.database.delete('snapshots', [this.workspace, time, old]);
    }
  }

  /** The newest first. */
  async list(): Promise<Snapshot[]> {
    const keys = await this.database.getAllKeys('snapshots', recordsOf(this.workspace));
    return keys.map(([, time, label]) => ({ time, label })).reverse();
  }

  async read({ time, label }: Snapshot): Promise<FileMap> {
    const files = await this.database.get('snapshots', [this.workspace, time, label]);
    if (!files) throw new Error('This snapshot is no longer kept.');
    return new Map(files);
  }
}
