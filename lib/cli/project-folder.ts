import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { remember } from '@/lib/core/document/remember';
import type { FileWrite } from '@/lib/core/export/plan-writes';
import { removeEmptyFolders, replaceFile } from './writing/drafts';
import { writeFiles } from './writing/write-files';

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Most disks ignore case, so `.GIT` is the same folder. */
export function isInGitFolder(path: string): boolean {
  return path.toLowerCase().split(sep).includes('.git');
}

/** With links followed, also for a path that does not exist yet. Throws for a broken link. */
export function realPath(given: string, realFolder: (path: string) => string = realPath): string {
  const path = resolve(given);
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return exists ? realpathSync.native(path) : join(realFolder(dirname(path)), basename(path));
}

/** A project's root. Nothing is read or written outside it, whatever a path or a link says. */
export class ProjectFolder {
  readonly root: string;
  /** Follows the links of any path, in the project or not. */
  readonly follow: (path: string) => string = realPath;

  constructor(folder: string) {
    this.root = realPath(folder);
  }

  locate(path: string): string {
    const real = this.follow(resolve(this.root, path));
    if (!isWithin(this.root, real) || isInGitFolder(relative(this.root, real))) {
      throw new Error('It leads out of the project’s own files.');
    }
    return real;
  }

  /** The path of the file that `path` really is, so that two names for it are written as one. */
  canonical(path: string): string {
    try {
      return relative(this.root, this.locate(path)).split(sep).join('/');
    } catch {
      // Reading it fails in the same way, and that is where it is reported.
      return path;
    }
  }

  read(path: string): string | undefined {
    const real = this.locate(path);
    const stats = statSync(real, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('It is not a file.');
    try {
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(real));
    } catch (error) {
      throw error instanceof TypeError
        ? new Error('It is not UTF-8. Save it as UTF-8 first.')
        : error;
    }
  }

  /** Makes all the changes, or none. */
  apply(writes: readonly Pick<FileWrite, 'path' | 'after'>[]): void {
    writeFiles(
      this.root,
      writes.map(({ path, after }) => ({ file: this.locate(path), content: after })),
    );
  }

  /** For a save of the designer's, which finds an outside edit by itself and so takes no lock. */
  put(path: string, content: Uint8Array | undefined, newMode?: number): void {
    const file = this.locate(path);
    replaceFile({ file, content, newMode });
    if (content === undefined) removeEmptyFolders(dirname(file), this.root);
  }
}

/** For one command's run, in which links do not move: the way to each file is followed once. */
export class SettledProjectFolder extends ProjectFolder {
  override readonly follow: (path: string) => string = remember((path) =>
    realPath(path, this.follow),
  );
  private readonly located = remember((path: string) => super.locate(path));

  override locate(path: string): string {
    return this.located(path);
  }
}
