import { join } from 'node:path';
import { APP_FOLDER } from './app-folder';
import { precompiledProgram } from './precompiled';

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
const { run } =
  args[0] === 'validate'
    ? precompiledProgram(join(APP_FOLDER, 'dist', 'validate.cjs'))
    : await import('./program');
process.exitCode = await run(args);
