import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import type { Handler, MiddlewareHandler } from 'hono';
import type { $ZodType } from 'zod/v4/core';
import {
  FOLDER_API,
  REQUESTS,
  SECRET_HEADER,
  type Call,
  type RequestOf,
} from '@/lib/backends/folder/protocol';
import { LIMITS } from '@/lib/core/document/limits';
import { errorMessage, quote } from '@/lib/core/document/wording';
import { jsonBody, limitBody } from '@/lib/server/api/requests';
import { createRouter } from '@/lib/server/api/router';
import { Refusal } from '@/lib/server/refusal';
import { sameSecret } from '@/lib/server/secrets';
import { isLoopback } from '@/lib/server/settings';
import type { Handlers } from './handlers';

// An import may save a whole workspace at once. The other calls carry names at most.
const LARGEST_SAVE = LIMITS.workspaceBytes;
const LARGEST_OTHER = 4 * LIMITS.documentBytes;

function admit(secret: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return ({ env, req }, next) => {
    if (!isLoopback(env.incoming.socket.remoteAddress ?? ''))
      throw new Refusal(403, 'not-local', 'The folder is open only to the computer that it is on.');
    if (sameSecret(req.header(SECRET_HEADER) ?? '', secret)) return next();
    throw new Refusal(
      401,
      'wrong-secret',
      'The secret in this page’s address is not the server’s, which makes a new one at each start. In this tab, open the address that `rolesmith serve` printed last.',
    );
  };
}

function answer<Name extends Call>(call: Name, handle: Handlers[Name]): Handler {
  return async (context) => {
    const input = await jsonBody(context, REQUESTS[call] as $ZodType);
    return context.json<object>(await handle(input as RequestOf<Name>, context.req.raw.signal));
  };
}

/** Answers the calls under /folder-api/, to a loopback peer that knows the secret. */
export function folderListener(handlers: Handlers, secret: string): RequestListener {
  const router = createRouter({ noSuchRoute: 'There is no such call.', explain: errorMessage });
  router.use(admit(secret));
  for (const call of Object.keys(REQUESTS) as Call[]) {
    const limit = limitBody(call === 'sync' ? LARGEST_SAVE : LARGEST_OTHER);
    router.post(FOLDER_API + call, limit, answer(call, handlers[call]));
    router.all(FOLDER_API + call, () => {
      throw new Refusal(405, 'wrong-method', `Send ${quote(call)} as a POST.`);
    });
  }
  // Next shares this process, and needs the global `Request` and `Response` as they are.
  const listen = getRequestListener(router.fetch, { overrideGlobalObjects: false });
  return (request, response) => void listen(request, response);
}
