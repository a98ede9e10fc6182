import type { Entry } from './entry';
import { example, inHeader, markdown } from './examples';

const AGENT = '.claude/agents/a.md';

/** What a client makes of one of its own files. */
export const CLIENT_PROBLEMS = {
  'client/not-loaded': {
    severity: 'error',
    message: 'The client does not load this',
    explanation:
      'It passes over the file, mostly without a word. Where another client loads it, as with a Copilot chat mode, it is less than an error.',
    example: inHeader('.gemini/agents/a.md', 'tools: [Read]', 'tools: [read_file]'),
  },
  'client/ignored-header': {
    severity: 'error',
    message: 'The client loads this without its header',
    explanation: 'An agent then has every tool. Having no header at all is a warning.',
    example: inHeader(
      '.opencode/agents/a.md',
      'permission: {edit: deny',
      'permission: {edit: deny}',
    ),
  },
  'client/invalid-header': {
    severity: 'info',
    message: 'A header is not valid YAML',
    explanation: 'Its own client reads it all the same, and other clients may not.',
    example: example(
      (fields) => ({ [AGENT]: markdown(`name: a\n${fields}`) }),
      'description: Use for: bugs',
      'description: "Use for: bugs"',
    ),
  },
  'client/invalid-value': {
    severity: 'warning',
    message: 'The client rejects or ignores a value',
    explanation:
      'A near miss has a fix. A model’s name is flagged only if it nearly is a known one.',
    example: inHeader(AGENT, 'permissionMode: plann', 'permissionMode: plan'),
  },
  'client/unknown-field': {
    severity: 'info',
    message: 'The client may not know a key',
    explanation:
      'Codex does not load an agent with a key that it does not know, and it knows more than Rolesmith does.',
    example: example(
      (line) => ({
        '.codex/agents/a.toml': `name = "a"\ndescription = "Reviews"\ndeveloper_instructions = "Go"\n${line}\n`,
      }),
      'flavour = "mild"',
      'model = "gpt-5"',
    ),
  },
} satisfies Record<string, Entry>;
