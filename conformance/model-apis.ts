// Just enough of four model APIs to read a request, and to answer it with text or one tool call.

function textOf(content) {
  if (typeof content === 'string' || !content) return content ?? '';
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  return textOf(content.text ?? content.parts ?? content.content);
}

const instructionsAmong = (messages) =>
  messages.filter(({ role }) => role === 'system' || role === 'developer');
const named = (type, data) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
const unnamed = (data) => `data: ${JSON.stringify(data)}\n\n`;

const anthropic = {
  path: /\/v1\/messages(\?|$)/,
  read: (body) => ({
    prompt: textOf([body.system, instructionsAmong(body.messages)]),
    tools: (body.tools ?? []).map(({ name }) => name),
    results: body.messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map((result) => (result.is_error ? 'Error: ' : '') + textOf(result)),
  }),
  answer(call, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = call
      ? { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} }
      : { type: 'text', text: '' };
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text: 'Finished.' };
    return [
      named('message_start', {
        message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage },
      }),
      named('content_block_start', { index: 0, content_block: block }),
      named('content_block_delta', { index: 0, delta }),
      named('content_block_stop', { index: 0 }),
      named('message_delta', { delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage }),
      named('message_stop', {}),
    ];
  },
};

const chatCompletions = {
  path: /\/chat\/completions/,
  read: (body) => ({
    prompt: textOf(instructionsAmong(body.messages)),
    tools: (body.tools ?? []).map((tool) => (tool.function ?? tool.custom).name),
    results: body.messages.filter(({ role }) => role === 'tool').map(textOf),
  }),
  answer(call, id) {
    // It takes several calls too.
    const calls = [call ?? []].flat().map(({ name, input }, index) => ({
      index,
      id: `${id}_${index}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const delta = call ? { tool_calls: calls } : { content: 'Finished.' };
    return [
      unnamed({ id, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] }),
      unnamed({
        id,
        choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }],
      }),
      'data: [DONE]\n\n',
    ];
  },
};

function responsesToolNames(tool) {
  return tool.tools?.map(({ name }) => `${tool.name}.${name}`) ?? tool.name ?? tool.type;
}

const responses = {
  path: /\/responses/,
  read: (body) => ({
    prompt: textOf([body.instructions, instructionsAmong(body.input)]),
    tools: [body, ...body.input].flatMap(({ tools = [] }) => tools).flatMap(responsesToolNames),
    results: body.input
      .filter(({ type }) => type === 'function_call_output')
      .map(({ output }) => textOf(output)),
  }),
  answer(call, id) {
    const item = call
      ? {
          type: 'function_call',
          call_id: id,
          name: call.name,
          namespace: call.namespace,
          arguments: JSON.stringify(call.input),
        }
      : {
          type: 'message',
          id,
          role: 'assistant',
          content: [{ type: 'output_text', text: 'Finished.' }],
        };
    return [
      named('response.created', { response: { id } }),
      named('response.output_item.done', { item }),
      named('response.completed', { response: { id } }),
    ];
  },
};

const gemini = {
  path: /streamGenerateContent/,
  read: (body) => ({
    prompt: textOf(body.systemInstruction),
    tools: (body.tools ?? []).flatMap(({ functionDeclarations = [] }) =>
      functionDeclarations.map(({ name }) => name),
    ),
    results: body.contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => functionResponse?.response ?? [])
      .map((response) => JSON.stringify(response)),
  }),
  answer(call) {
    const part = call
      ? { functionCall: { name: call.name, args: call.input } }
      : { text: 'Finished.' };
    return [
      unnamed({
        candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [part] } }],
      }),
    ];
  },
};

export const MODEL_APIS = [anthropic, chatCompletions, responses, gemini];
