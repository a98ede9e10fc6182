// Just enough of four model APIs to read a request, and to answer it with text or with tool calls.

import { isMap, listAt, textAt, valueAt, type Path, type Value } from '@/lib/core/document/value';
import type { ToolCall } from '@/lib/core/formats/client-run';
import type { ModelRequest } from '@/lib/core/try/request';

export interface ModelApi {
  path: RegExp;
  read(body: Value): ModelRequest;
  /** The events of a streamed answer. Without calls it is a short text. */
  answer(calls: readonly ToolCall[], id: string): string[];
}

const DONE = 'Finished.';

function textsOf(content: Value | undefined): string[] {
  if (typeof content === 'string') return [content];
  if (Array.isArray(content)) return content.flatMap(textsOf);
  if (!isMap(content) || content.type === 'tool_result') return [];
  return textsOf(content.text ?? content.parts ?? content.content);
}

const ROLES: Record<string, 'system' | 'user' | undefined> = {
  system: 'system',
  developer: 'system',
  user: 'user',
};

function messagesOf(
  system: Value | undefined,
  messages: readonly Value[],
): ModelRequest['messages'] {
  return [{ role: 'system', content: system ?? null }, ...messages].flatMap((message) => {
    const role = ROLES[textAt(message, ['role']) ?? ''];
    return role ? textsOf(message).map((text) => ({ role, text })) : [];
  });
}

function toolOf(tool: Value, ...names: Path[]): ModelRequest['tools'][number] {
  const [name = ''] = names.flatMap((path) => textAt(tool, path) ?? []);
  return { name, definition: JSON.stringify(tool) };
}

function having(values: readonly Value[], key: string, wanted: string): Value[] {
  return values.filter((value) => valueAt(value, [key]) === wanted);
}

const textIn = (value: Value, key: string): string => textsOf(valueAt(value, [key])).join('\n');
const unnamed = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;
const named = (type: string, data: object): string =>
  `event: ${type}\n${unnamed({ type, ...data })}`;

const messagesApi: ModelApi = {
  path: /\/v1\/messages(\?|$)/,
  read(body) {
    const messages = listAt(body, ['messages']);
    const blocks = messages.flatMap((message) => listAt(message, ['content']));
    return {
      messages: messagesOf(valueAt(body, ['system']), messages),
      tools: listAt(body, ['tools']).map((tool) => toolOf(tool, ['name'])),
      results: having(blocks, 'type', 'tool_result').map(
        (result) => (valueAt(result, ['is_error']) ? 'Error: ' : '') + textIn(result, 'content'),
      ),
    };
  },
  answer(calls, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const uses = calls.map(({ name, input }, index) => ({
      block: { type: 'tool_use', id: `toolu_${id}_${index}`, name, input: {} },
      delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    }));
    const text = { block: { type: 'text', text: '' }, delta: { type: 'text_delta', text: DONE } };
    const stop = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' };
    return [
      named('message_start', {
        message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage },
      }),
      ...(calls.length > 0 ? uses : [text]).flatMap(({ block, delta }, index) => [
        named('content_block_start', { index, content_block: block }),
        named('content_block_delta', { index, delta }),
        named('content_block_stop', { index }),
      ]),
      named('message_delta', { delta: stop, usage }),
      named('message_stop', {}),
    ];
  },
};

const chatCompletionsApi: ModelApi = {
  path: /\/chat\/completions/,
  read: (body) => ({
    messages: messagesOf(undefined, listAt(body, ['messages'])),
    tools: listAt(body, ['tools']).map((tool) =>
      toolOf(tool, ['function', 'name'], ['custom', 'name']),
    ),
    results: having(listAt(body, ['messages']), 'role', 'tool').map((result) =>
      textIn(result, 'content'),
    ),
  }),
  answer(calls, id) {
    const uses = calls.map(({ name, input }, index) => ({
      index,
      id: `${id}_${index}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const [delta, reason] =
      calls.length > 0 ? [{ tool_calls: uses }, 'tool_calls'] : [{ content: DONE }, 'stop'];
    return [
      unnamed({ id, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] }),
      unnamed({ id, choices: [{ index: 0, delta: {}, finish_reason: reason }] }),
      'data: [DONE]\n\n',
    ];
  },
};

/** A tool may be a namespace that holds others. */
function toolsIn(tool: Value): ModelRequest['tools'] {
  const own = toolOf(tool, ['name'], ['type']);
  const inner = listAt(tool, ['tools']).flatMap(toolsIn);
  return inner.length > 0
    ? inner.map((one) => ({ ...one, name: `${own.name}.${one.name}` }))
    : [own];
}

const responsesApi: ModelApi = {
  path: /\/responses/,
  read(body) {
    const input = listAt(body, ['input']);
    return {
      messages: messagesOf(valueAt(body, ['instructions']), input),
      tools: [body, ...input].flatMap((holder) => listAt(holder, ['tools'])).flatMap(toolsIn),
      results: having(input, 'type', 'function_call_output').map((result) =>
        textIn(result, 'output'),
      ),
    };
  },
  answer(calls, id) {
    const uses = calls.map(({ name, namespace, input }, index) => ({
      type: 'function_call',
      call_id: `${id}_${index}`,
      name,
      namespace,
      arguments: JSON.stringify(input),
    }));
    const text = {
      type: 'message',
      id,
      role: 'assistant',
      content: [{ type: 'output_text', text: DONE }],
    };
    return [
      named('response.created', { response: { id } }),
      ...(calls.length > 0 ? uses : [text]).map((item) =>
        named('response.output_item.done', { item }),
      ),
      named('response.completed', { response: { id } }),
    ];
  },
};

const generateContentApi: ModelApi = {
  path: /streamGenerateContent/,
  read: (body) => ({
    messages: messagesOf(valueAt(body, ['systemInstruction']), listAt(body, ['contents'])),
    tools: listAt(body, ['tools'])
      .flatMap((group) => listAt(group, ['functionDeclarations']))
      .map((tool) => toolOf(tool, ['name'])),
    results: listAt(body, ['contents'])
      .flatMap((content) => listAt(content, ['parts']))
      .flatMap((part) => valueAt(part, ['functionResponse', 'response']) ?? [])
      .map((response) => JSON.stringify(response)),
  }),
  answer(calls) {
    const uses = calls.map(({ name, input }) => ({ functionCall: { name, args: input } }));
    const parts = calls.length > 0 ? uses : [{ text: DONE }];
    return [unnamed({ candidates: [{ finishReason: 'STOP', content: { role: 'model', parts } }] })];
  },
};

export const MODEL_APIS = [messagesApi, chatCompletionsApi, responsesApi, generateContentApi];
