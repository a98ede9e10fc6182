import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's own folder. This runs from dist/, or from a chunk below it. */
export const APP_FOLDER = fileURLToPath(import.meta.url.replace(/dist\/(chunks\/)?[^/]+$/, ''));

export const CLIENT_RUNNER = join(APP_FOLDER, 'dist', 'client-runner.js');
