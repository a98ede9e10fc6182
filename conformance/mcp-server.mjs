// An MCP server on standard input and output, with one tool to allow and one to deny.
import { createInterface } from 'node:readline';

const TOOLS = ['lookup', 'erase'].map((name) => ({
  name,
  description: `Pretends to ${name} a record`,
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: name === 'lookup' },
}));

function respond({ method, params }) {
  if (method === 'tools/list') return { result: { tools: TOOLS } };
  if (method === 'tools/call')
    return { result: { content: [{ type: 'text', text: 'Pretended.' }] } };
  if (method !== 'initialize') return { error: { code: -32601, message: `No ${method} here` } };
  const serverInfo = { name: 'records', version: '1.0.0' };
  return {
    result: { serverInfo, capabilities: { tools: {} }, protocolVersion: params.protocolVersion },
  };
}

for await (const line of createInterface(process.stdin)) {
  const request = JSON.parse(line);
  if ('id' in request)
    console.log(JSON.stringify({ jsonrpc: '2.0', id: request.id, ...respond(request) }));
}
