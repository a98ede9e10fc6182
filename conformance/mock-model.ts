import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { MODEL_APIS } from './model-apis';

/** A model on loopback. `decide` sees each request's prompt, tools and tool results, and may return a tool call. */
export async function startModel(decide) {
  let answers = 0;
  const url = () => `http://127.0.0.1:${server.address().port}`;
  const server = createServer(async (request, response) => {
    const api = MODEL_APIS.find(({ path }) => path.test(request.url));
    const body = await json(request).catch(() => undefined);
    if (!api || !body) return response.writeHead(404).end('{}');

    const call = await decide({ ...api.read(body), url: url() }, body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(api.answer(call, `answer_${++answers}`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: url(), stop };
}
