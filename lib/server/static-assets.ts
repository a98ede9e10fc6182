import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isLoopback } from './settings';

const TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
]);

/**
 * Serves the build's scripts and styles. Next would compress Monaco's 4 MB anew for each visitor,
 * which takes longer than sending it to this machine's own browser does.
 */
export class StaticAssets {
  private readonly files: Map<string, string>;
  private readonly compressed = new Map<string, Promise<Buffer>>();

  constructor(appFolder: string) {
    const root = join(appFolder, '.next', 'static');
    const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
      TYPES.has(extname(path)),
    );
    this.files = new Map(
      paths.map((path) => [`/_next/static/${path.split(sep).join('/')}`, join(root, path)]),
    );
  }

  /** False if the request is for something else. */
  answer(
    { method, url = '', headers, socket }: IncomingMessage,
    response: ServerResponse,
  ): boolean {
    const file = method === 'GET' ? this.files.get(url) : undefined;
    if (file === undefined) return false;
    const isNear =
      isLoopback(socket.remoteAddress ?? '') && headers['x-forwarded-for'] === undefined;
    const zipped = !isNear && /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const send = (body: Buffer): void => {
      response.writeHead(200, {
        'Content-Type': TYPES.get(extname(file)),
        'Content-Length': body.length,
        'Cache-Control': 'public, max-age=31536000, immutable',
        // A worker takes its policy from its own script's response.
        'Content-Security-Policy': "default-src 'self'",
        'X-Content-Type-Options': 'nosniff',
        Vary: 'Accept-Encoding',
        ...(zipped && { 'Content-Encoding': 'gzip' }),
      });
      response.end(body);
    };
    (zipped ? this.zip(file) : readFile(file)).then(send, () => response.writeHead(404).end());
    return true;
  }

  private zip(file: string): Promise<Buffer> {
    const body = this.compressed.get(file) ?? readFile(file).then(promisify(gzip));
    this.compressed.set(file, body);
    return body;
  }
}
