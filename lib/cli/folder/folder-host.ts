import { randomBytes } from 'node:crypto';
import { accessSync, constants, statSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import { FOLDER_API, SECRET_KEY } from '@/lib/backends/folder/protocol';
import type { Settings } from '@/lib/server/settings';
import { CommandError, EXIT } from '../exit';
import { isInGitFolder, ProjectFolder } from '../project-folder';
import { explainDiskError } from '../writing/disk-error';
import { folderHandlers } from './handlers';
import { folderListener } from './listener';
import { NodeDisk } from './node-disk';
import { watchFolder, type Watch } from './watch';

function openFolder(dir: string): ProjectFolder {
  try {
    if (!statSync(dir).isDirectory()) throw new Error('It is not a folder.');
    accessSync(dir, constants.R_OK | constants.X_OK);
    const folder = new ProjectFolder(dir);
    if (isInGitFolder(folder.root)) throw new Error('It holds git’s own files.');
    return folder;
  } catch (error) {
    throw new CommandError(`Cannot open ${dir}: ${explainDiskError(error)}`, EXIT.wrongCall);
  }
}

/** The part of `rolesmith serve DIR` that holds DIR. */
export class FolderHost {
  /** The page's path, with the secret in the fragment, which a browser sends to no server. */
  readonly page: string;
  readonly listener: RequestListener;
  private readonly workspace: FolderFiles<NodeDisk>;

  constructor(dir: string, { exposed }: Pick<Settings, 'exposed'>) {
    if (exposed) {
      throw new CommandError(
        'A folder is served to this computer only. Leave out --host, or give a loopback address, and unset ROLESMITH_ALLOWED_HOSTS and ROLESMITH_BEHIND_PROXY.',
        EXIT.wrongCall,
      );
    }
    const secret = randomBytes(24).toString('hex');
    this.workspace = new FolderFiles(new NodeDisk(openFolder(dir)));
    this.page = `/folder#${SECRET_KEY}=${secret}`;
    this.listener = folderListener(folderHandlers(this.workspace), secret);
  }

  takes(request: IncomingMessage): boolean {
    return request.url?.startsWith(FOLDER_API) ?? false;
  }

  /** Resolves once changes on disk are being followed. */
  async watch(): Promise<Watch> {
    return watchFolder(this.workspace);
  }
}
