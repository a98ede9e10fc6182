import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Value } from '@/lib/core/document/value';
import type { ToolCall } from '@/lib/core/formats/client-run';
import type { ModelRequest } from '@/lib/core/try/request';
import { MODEL_APIS } from './model-apis';

export interface Received extends ModelRequest {
  body: Value;
  userAgent: string;
  /** The mock model's own address. */
  url: string;
}

/** The model's part: the tools that it calls next. With none, it ends its turn. */
export type Decide = (request: Received) => readonly ToolCall[] | Promise<readonly ToolCall[]>;

export interface MockModel {
  url: string;
  stop: () => void;
}

/** A model on loopback. */
export async function startModel(decide: Decide): Promise<MockModel> {
  let answers = 0;
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const api = MODEL_APIS.find(({ path }) => path.test(request.url ?? ''));
    const body = (await json(request).catch(() => undefined)) as Value | undefined;
    if (!api || !body) return void response.writeHead(404).end('{}');

    const userAgent = request.headers['user-agent'] ?? '';
    const calls = await decide({ ...api.read(body), body, userAgent, url });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(api.answer(calls, `answer_${++answers}`).join(''));
  }

  return { url, stop: () => server.close().closeAllConnections() };
}
