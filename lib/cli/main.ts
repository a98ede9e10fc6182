import { join } from 'node:path';
import { APP_FOLDER } from './app-folder';
import { PRECOMPILED_COMMANDS, precompiledProgram } from './precompiled';
import { optimiseLess } from './tune-v8';

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
const { run } = PRECOMPILED_COMMANDS.includes(args[0] ?? '')
  ? precompiledProgram(join(APP_FOLDER, 'dist', 'precompiled.cjs'))
  : await import('./program');
optimiseLess();
process.exitCode = await run(args);
