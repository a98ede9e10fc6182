// Stands in for Claude Code: it runs the subagents that the model calls, and gives each Bash too.
import { existsSync, readFileSync } from 'node:fs';

async function ask(system, content, tools) {
  const response = await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: { 'user-agent': 'claude-cli/9.9.9' },
    body: JSON.stringify({
      system,
      messages: [{ role: 'user', content }],
      tools: tools.map((name) => ({ name })),
    }),
  });
  return Array.from((await response.text()).matchAll(/^data: (.*partial_json.*)/gm), ([, event]) =>
    JSON.parse(JSON.parse(event).delta.partial_json),
  );
}

const calls = await ask('Main.', 'Go.', ['Agent']);
for (const { subagent_type: name, prompt } of calls) {
  const file = `.claude/agents/${name}.md`;
  const [, header, body] = existsSync(file) ? readFileSync(file, 'utf8').split('---\n') : [];
  if (!header?.includes('description:')) continue;
  const tools = /^tools: (.*)/m.exec(header)[1].split(', ');
  await ask(`${body}Variables: ${Object.keys(process.env)}`, prompt, [...tools, 'Bash']);
}
await ask(
  'Main.',
  calls.map(() => ({ type: 'tool_result', content: 'Done.' })),
  ['Agent'],
);
