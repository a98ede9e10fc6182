import { execFile, spawnSync, type ExecFileOptionsWithBufferEncoding } from 'node:child_process';
import { dirname } from 'node:path';
import { LIMITS } from '@/lib/core/document/limits';
import { Refusal } from '@/lib/server/refusal';

const TIMEOUT_MS = 25_000;
const NO_PROGRAMS = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null'];

/** The commands that read objects or the index and no file's text, so that no filter or textconv applies. */
type ReadingCommand = 'rev-parse' | 'merge-base' | 'ls-tree' | 'cat-file' | 'ls-files';

export interface GitResult {
  ok: boolean;
  output: Buffer;
  complaint: string;
}

function environment(): NodeJS.ProcessEnv {
  // GIT_DIR and its kin would point at another repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  return {
    ...(Object.fromEntries(inherited) as NodeJS.ProcessEnv),
    LC_ALL: 'C',
    // A partial clone fetches what it lacks, with whatever program its configuration names.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
  };
}

function optionsForGit(): ExecFileOptionsWithBufferEncoding {
  return {
    // Windows looks for a program in the working folder first.
    cwd: dirname(process.execPath),
    env: environment(),
    encoding: 'buffer',
    maxBuffer: LIMITS.workspaceBytes,
    timeout: TIMEOUT_MS,
  };
}

/** What git prints. Nothing outside a repository, or without git. */
export function runGitSync(root: string, args: [ReadingCommand, ...string[]]): string {
  const { status, stdout } = spawnSync(
    'git',
    ['-C', root, ...NO_PROGRAMS, ...args],
    optionsForGit(),
  );
  return status === 0 ? stdout.toString() : '';
}

/** Runs git in a folder, without a shell and without anything that the repository could supply. */
export function runGit(
  root: string,
  args: [ReadingCommand, ...string[]],
  input: string = '',
): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const all = ['-C', root, ...NO_PROGRAMS, ...args];
    const child = execFile('git', all, optionsForGit(), (error, output, errors) => {
      if (error?.code === 'ENOENT')
        return reject(new Refusal(409, 'git-failed', 'Git is not installed, or not on the PATH.'));
      const complaint = errors.toString().trim() || (error?.message ?? '');
      resolve({ ok: error === null, output, complaint });
    });
    // Git may exit before it has read its input, and its exit is what gets reported.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
