import { UniqueNames } from '../document/file-path';
import type { Content } from '../workspace/file-tree';
import { Gathering } from '../workspace/gathering';
import { readingsOf, type ReadOptions } from './readings';
import type { Reading, SourceFile } from './types';

/** Takes files one at a time, so that a caller can show progress and stop. */
export class ImportReader {
  private readonly named = new Map<string, Content>();
  private readonly found = new Map<string, Content>();

  constructor(private readonly options: ReadOptions) {}

  add({ path, bytes, named }: SourceFile): void {
    const files = named ? this.named : this.found;
    // Two files that are chosen one by one may have the same name.
    const free = named && files.has(path) ? new UniqueNames(files.keys()).claimPath(path) : path;
    files.set(free, typeof bytes === 'string' ? new Error(bytes) : bytes);
  }

  /** The files as they are. */
  gather(): Gathering {
    const gathering = new Gathering();
    for (const [path, content] of this.named) gathering.addNamed(path, content);
    gathering.addFolder(this.found);
    return gathering;
  }

  readings(): Reading[] {
    return readingsOf(this.gather(), this.options);
  }
}
