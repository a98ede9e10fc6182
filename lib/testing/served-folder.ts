import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { FolderHost } from '@/lib/cli/folder/folder-host';
import { versionOf } from '@/lib/backends/folder/protocol';
import { folderClient } from '@/lib/backends/folder/folder-client';
import { project } from './command-line';

export const roleText = (name, role = 'Go.') =>
  `apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: ${name}\nspec:\n  role: ${role}\n`;

/** A throwaway folder, with the folder API serving it or its subfolder `dir` on a free port. */
export async function servedFolder(files = {}, dir = '.') {
  const disk = project(files);
  const host = new FolderHost(join(disk.root, dir), { exposed: false });
  const server = createServer(host.listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const origin = `http://127.0.0.1:${server.address().port}`;
  const secret = host.page.split('=')[1];
  const call = folderClient(secret, origin);
  const paths = async () => (await call('open', {})).files.map(([path]) => path).sort();
  const save = (path, text, base, late = false) =>
    call('sync', { since: 0, saves: [{ path, text, bases: [versionOf(base)] }], late });
  const watch = async () => {
    const watcher = await host.watch();
    onTestFinished(() => watcher.close());
  };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
      cwd: disk.root,
      stdio: 'pipe',
    });
  const at = (path) => join(disk.root, path);
  return { ...disk, at, server, origin, secret, call, paths, save, watch, git };
}
