import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { errorMessage } from '@/lib/core/document/wording';
import { guarded } from '@/lib/server/guard';
import { readSettings, SettingError, type Settings } from '@/lib/server/settings';
import { StaticAssets } from '@/lib/server/static-assets';
import { APP_FOLDER } from './app-folder';
import { CommandError, EXIT, type ExitCode } from './exit';
import { FolderHost } from './folder/folder-host';
import { printLines } from './output';

export interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
}

function settingsFor(host: string): Settings {
  // The app reads its settings from the environment.
  process.env.ROLESMITH_LISTENS_ON = host;
  try {
    return readSettings();
  } catch (error) {
    throw error instanceof SettingError ? new CommandError(error.message, EXIT.wrongCall) : error;
  }
}

async function listen(server: Server, { port, host }: ServeOptions): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is running there, or choose another with --port.`
        : `Cannot listen on ${host}:${port}: ${errorMessage(error)}`;
    throw new CommandError(message, EXIT.fault);
  }
}

async function startApp(host: string, port: number): Promise<RequestListener> {
  Object.assign(process.env, {
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    ROLESMITH_WORKER: join(APP_FOLDER, 'dist', 'worker.js'),
  });
  const { default: next } = await import('next');
  const app = next({ dir: APP_FOLDER, hostname: host, port, quiet: true });
  await app.prepare();
  const handle = app.getRequestHandler();
  const assets = new StaticAssets(APP_FOLDER);
  return (request, response) => assets.answer(request, response) || void handle(request, response);
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(address);
  } catch {
    printLines(['No browser could be started. Open the address yourself.']);
  }
}

export async function serve(dir: string | undefined, options: ServeOptions): Promise<ExitCode> {
  if (!existsSync(join(APP_FOLDER, '.next', 'BUILD_ID'))) {
    throw new CommandError('The designer is not built yet. Run `npm run build` first.', EXIT.fault);
  }
  const settings = settingsFor(options.host);
  const folder = dir === undefined ? undefined : new FolderHost(dir, settings);
  // Longer than a reverse proxy keeps a connection, or it would reuse one that is just closing.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const port = await listen(server, options);
  const app = startApp(options.host, port);
  const route: RequestListener = (request, response) => {
    if (folder?.takes(request)) folder.listener(request, response);
    else void app.then((handle) => handle(request, response));
  };
  server.on('request', guarded(settings, route));
  await app;

  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  const address = `http://${host}:${port}${folder?.page ?? ''}`;
  printLines([`Rolesmith is running at ${address}`, 'Press Ctrl+C to stop.']);
  if (settings.exposed && settings.token === undefined)
    printLines([
      'Other machines can reach this server, so the registry needs ROLESMITH_TOKEN, which is not set.',
    ]);
  if (options.open && process.stdout.isTTY) await openBrowser(address);
  // Last, since it looks at every file of the folder.
  await folder?.watch();
  return EXIT.done;
}
