import { folderOf } from '../document/file-path';
import { byteLength, LIMITS } from '../document/limits';
import { errorMessage } from '../document/wording';
import { overLimitMessage } from '../language/workspace-limits';
import { inAgentsFolder, isZip } from './candidates';
import { readFile, type Bystander, type ReadOptions } from './read-file';
import { unused, type Reading, type SourceFile } from './types';
import { unzip } from './unzip';

/** Reads files one at a time, so that a caller can show progress and stop. */
export class ImportReader {
  private readonly results: (Reading | Bystander)[] = [];
  private documents = 0;
  private bytes = 0;

  constructor(private readonly options: ReadOptions) {}

  add(file: SourceFile): void {
    if (file.named && isZip(file.path) && typeof file.bytes !== 'string') {
      const contents = unzip(file.path, file.bytes);
      if (typeof contents === 'string') this.results.push(unused(file.path, 'failed', contents));
      else for (const inner of contents) this.add(inner);
      return;
    }
    try {
      const result = readFile(file, this.options);
      if (result) this.results.push('bystander' in result ? result : this.withinLimits(result));
    } catch (error) {
      // Whatever goes wrong with one file, the rest are still read.
      this.results.push(
        unused(file.path, 'failed', `It could not be read: ${errorMessage(error)}`),
      );
    }
  }

  /** One reading for each file that is a role, or that someone could have taken for one. */
  readings(): Reading[] {
    const fruitful = this.results.flatMap((result) =>
      'bystander' in result || result.manifests.length === 0 ? [] : result,
    );
    const folders = new Set(
      fruitful.filter(({ format }) => format !== 'agents-md').map(({ file }) => folderOf(file)),
    );
    return this.results.flatMap((result) => {
      if (!('bystander' in result)) return result;
      const { file } = result.bystander;
      return folders.has(folderOf(file)) || inAgentsFolder(file) ? result.bystander : [];
    });
  }

  private withinLimits(reading: Reading): Reading {
    const documents = this.documents + reading.manifests.length;
    const bytes = reading.manifests.reduce((sum, { text }) => sum + byteLength(text), this.bytes);
    const over =
      documents > LIMITS.workspaceDocuments
        ? 'documents'
        : bytes > LIMITS.workspaceBytes && 'bytes';
    if (over) return unused(reading.file, 'failed', overLimitMessage(over), reading.format);
    [this.documents, this.bytes] = [documents, bytes];
    return reading;
  }
}
