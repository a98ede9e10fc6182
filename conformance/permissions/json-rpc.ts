import { createInterface } from 'node:readline';

/** Calls a client's methods, on its standard input and output. `respond` answers its requests. */
export function jsonRpc(child, respond) {
  const open = [];
  const send = (message) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  createInterface(child.stdout).on('line', (line) => {
    const { id, method, params, result, error } = line.startsWith('{') ? JSON.parse(line) : {};
    if (id === undefined) return;
    if (method) send({ id, result: respond(method, params) });
    else if (error) open[id].reject(new Error(JSON.stringify(error)));
    else open[id].resolve(result);
  });
  return (method, params) =>
    new Promise((resolve, reject) =>
      send({ id: open.push({ resolve, reject }) - 1, method, params }),
    );
}
