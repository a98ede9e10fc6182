import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';

export const MOCK_CLIENT = `exec "${process.execPath}" "${resolve('lib/testing/mock-client.mjs')}"`;

/** Makes a `PATH` on which `claude` is a shell script, and on which there is no real client. */
export function pathWith(folder: string, script?: string): string {
  mkdirSync(folder, { recursive: true });
  for (const name of ['sh', 'sleep', 'true', 'unshare', 'ip', 'mount']) {
    const program = which.sync(name, { nothrow: true });
    if (program) symlinkSync(program, join(folder, name));
  }
  if (script) writeFileSync(join(folder, 'claude'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}
