import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { errorMessage, quote } from '@/lib/core/document/wording';
import { FOLDER_API, REQUESTS, SECRET_HEADER, type Call } from '@/lib/backends/folder/protocol';
import { sameSecret } from '@/lib/server/secrets';
import { isLoopback } from '@/lib/server/settings';
import { ApiError } from './api-error';
import type { Handlers } from './handlers';
import { readRequest } from './read-request';

function admit(request: IncomingMessage, secret: string): Call {
  if (!isLoopback(request.socket.remoteAddress ?? ''))
    throw new ApiError(403, 'The folder is open only to the computer that it is on.');
  if (!sameSecret(String(request.headers[SECRET_HEADER] ?? ''), secret)) {
    throw new ApiError(
      401,
      'The secret in this page’s address is not the server’s, which makes a new one at each start. In this tab, open the address that `rolesmith serve` printed last.',
    );
  }
  const call = (request.url ?? '').slice(FOLDER_API.length);
  if (!Object.hasOwn(REQUESTS, call)) throw new ApiError(404, `There is no call ${quote(call)}.`);
  if (request.method !== 'POST') throw new ApiError(405, `Send ${quote(call)} as a POST.`);
  return call as Call;
}

function send(response: ServerResponse, status: number, body: unknown): void {
  const json = JSON.stringify(body);
  response.writeHead(status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(json);
}

/** Answers the calls under /folder-api/, to a loopback peer that knows the secret. */
export function folderListener(handlers: Handlers, secret: string): RequestListener {
  return (request, response) => {
    const closed = new AbortController();
    response.on('close', () => closed.abort());

    const answer = async <Name extends Call>(call: Name): Promise<ReturnType<Handlers[Name]>> => {
      const input = await readRequest(request, call);
      return handlers[call](input, closed.signal) as ReturnType<Handlers[Name]>;
    };
    const respond = async (): Promise<void> => {
      try {
        send(response, 200, await answer(admit(request, secret)));
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 500;
        send(response, status, { message: errorMessage(error) });
        request.resume();
      }
    };
    void respond();
  };
}
