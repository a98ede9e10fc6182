import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { actionTooLarge, LARGEST_ACTION } from './action-size';
import { FOLDER_API } from '@/lib/backends/folder/protocol';
import { RateLimiter } from './rate-limiter';
import { Refusal } from './refusal';
import { isLoopback, type Settings } from './settings';

function parsed(address: string): URL | undefined {
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** A web page can point a name of its own at this machine, but never an address. */
function isAllowedHost(name: string, { allowedHosts, exposed }: Settings): boolean {
  if (isLoopback(name) || allowedHosts.includes(name)) return true;
  return exposed && (isIP(name.replace(/^\[|\]$/g, '')) !== 0 || name === hostname().toLowerCase());
}

function isOwnOrigin(origin: string, host: URL, { allowedHosts }: Settings): boolean {
  const sender = parsed(origin);
  if (!sender) return false;
  // A reverse proxy may rewrite Host, so a listed name counts too. Other ports of this machine do not.
  const isListed =
    allowedHosts.includes(sender.hostname) && !isLoopback(sender.hostname) && sender.port === '';
  return sender.host === host.host || isListed;
}

function strangerRefusal(
  { headers, url = '' }: IncomingMessage,
  settings: Settings,
): Refusal | undefined {
  const host = /^[^/@\\?#]+$/.test(headers.host ?? '')
    ? parsed(`http://${headers.host ?? ''}`)
    : undefined;
  if (!host || !isAllowedHost(host.hostname, settings)) {
    const message =
      'This server does not answer to that host name. Its owner can add it to ROLESMITH_ALLOWED_HOSTS.';
    return new Refusal(403, 'host-not-allowed', message);
  }
  const isOpenToAll = /^\/schemas\/[\w.-]+\.json$/.test(url);
  if (headers.origin === undefined || isOpenToAll || isOwnOrigin(headers.origin, host, settings))
    return undefined;
  return new Refusal(403, 'origin-not-allowed', 'This request comes from a page of another site.');
}

/** Next would take such a path for a fault of its own. */
function pathRefusal({ url = '' }: IncomingMessage): Refusal | undefined {
  try {
    decodeURIComponent(url.split('?')[0] ?? '');
    return undefined;
  } catch {
    return new Refusal(400, 'malformed-request', 'The path has a broken `%` escape.');
  }
}

function actionRefusal({ headers }: IncomingMessage): Refusal | undefined {
  const isTooLarge = 'next-action' in headers && Number(headers['content-length']) > LARGEST_ACTION;
  return isTooLarge ? actionTooLarge() : undefined;
}

/** An action that is sent in chunks states no length, so its bytes are counted as Next reads them. */
function limitChunks(request: IncomingMessage, onTooLarge: () => void): void {
  if (!('next-action' in request.headers) || 'content-length' in request.headers) return;
  const push = request.push.bind(request);
  let size = 0;
  request.push = (chunk: Buffer | null) => {
    const wasWithin = size <= LARGEST_ACTION;
    size += chunk?.length ?? 0;
    if (size <= LARGEST_ACTION) return push(chunk);
    if (wasWithin) onTooLarge();
    return true;
  };
}

function clientOf({ headers, socket }: IncomingMessage, { behindProxy }: Settings): string {
  // Only the last entry is the proxy's own word. A client can write the others.
  const forwarded = behindProxy
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()
    : undefined;
  return forwarded || (socket.remoteAddress ?? '');
}

function refuse(
  response: ServerResponse,
  refusal: Refusal,
  headers: Record<string, number> = {},
): void {
  response.writeHead(refusal.status, { 'Content-Type': 'application/json', ...headers });
  response.end(JSON.stringify(refusal.body));
}

const LINGER_MS = 5000;

/** A body that was refused unread would stall the connection, and with it the client's next request. */
function discardRest(request: IncomingMessage): void {
  if (request.complete) return;
  request.removeAllListeners('data').removeAllListeners('readable').unpipe().resume();
  setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
}

/** Stands before every request: the Host allow-list, the Origin check and the rate limit. */
export function guarded(settings: Settings, listener: RequestListener): RequestListener {
  const limiter = new RateLimiter(settings.requestsPerMinute);
  return (request, response) => {
    response.once('finish', () => discardRest(request));
    const refusal =
      strangerRefusal(request, settings) ?? pathRefusal(request) ?? actionRefusal(request);
    if (refusal) return refuse(response, refusal);

    const isAsset =
      request.method === 'GET' &&
      /^\/_next\/static\/[\w./~-]+$/.test(request.url ?? '') &&
      !request.url?.includes('/..');
    // A folder is saved at each keystroke, and only by its owner.
    const isOwnFolder = !settings.exposed && request.url?.startsWith(FOLDER_API) === true;
    const wait = isAsset || isOwnFolder ? 0 : limiter.take(clientOf(request, settings));
    if (wait > 0) {
      const message = `This server takes ${settings.requestsPerMinute} requests a minute from one address. Try again in ${wait} s.`;
      return refuse(response, new Refusal(429, 'too-many-requests', message), {
        'Retry-After': wait,
      });
    }
    // Next compares a server action's Origin with this header, and the Origin is checked by now.
    request.headers['x-forwarded-host'] =
      parsed(request.headers.origin ?? '')?.host ?? request.headers.host;
    limitChunks(request, () => response.headersSent || refuse(response, actionTooLarge()));
    listener(request, response);
  };
}
