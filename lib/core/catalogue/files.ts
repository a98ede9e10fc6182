import type { Entry, ExampleFiles } from './entry';
import { bySize, example, inFile, markdown, numbered, role } from './examples';

const AGENT = markdown('name: a\ndescription: Reviews');

function chainOf(length: number): ExampleFiles {
  const roles = numbered(length, (index) => {
    const spec = index === 0 ? '{}' : `{extends: [{role: r${index - 1}}]}`;
    return Object.values(role(`r${index}`, `spec: ${spec}`)).join();
  });
  return { 'a.role.yaml': roles.join('---\n') };
}

function withExtension(value: string): ExampleFiles {
  return role('a', `spec: {}\nextensions: {x: {y: ${value}}}`);
}

function denying(tools: string[]): ExampleFiles {
  return role('a', `spec: {tools: {denied: [${tools.join()}]}}`);
}

/** Files as a whole, and the limits on them. */
export const FILE_PROBLEMS = {
  'file/unreadable': {
    severity: 'error',
    message: 'A file cannot be read',
    explanation: 'It is not text, or the disk refuses it. The other files are still checked.',
    example: example(
      (kind) => ({ '.claude/agents/a.md': kind === 'text' ? AGENT : `${AGENT}\0` }),
      'binary data',
      'text',
    ),
  },
  'file/encoding': {
    severity: 'warning',
    message: 'A file is neither UTF-8 nor UTF-16 with a BOM',
    explanation:
      'It still opens. An edit keeps all its other bytes, and is refused if the file cannot hold a new character.',
    example: example(
      (encoding) => ({
        'CLAUDE.md': encoding === 'UTF-8' ? 'Be brief.' : 'Be brief.'.replace(/./g, '$&\0'),
      }),
      'UTF-16 without a BOM',
      'UTF-8',
    ),
  },
  'file/left-out': {
    severity: 'info',
    message: 'A file looks like an item, and does not count',
    explanation:
      'No client loads it from where it is, or git ignores it. `include` in the configuration makes it count.',
    example: example(
      (path) => ({ '.github/agents/b.md': markdown('description: Plans'), [path]: AGENT }),
      'agents/a.md',
      '.claude/agents/a.md',
    ),
  },
  'file/configuration': {
    severity: 'error',
    message: 'The configuration has a fault',
    explanation:
      'None of `rolesmith.config.yaml` is then used, so that no file is left out by a guess.',
    example: inFile('rolesmith.config.yaml', 'exlude: [old/]', 'exclude: [old/]', role('a')),
  },
  'file/no-roles': {
    severity: 'error',
    message: 'There is nothing to check',
    explanation: 'A check that passed because it looked at nothing would hide a wrong path.',
    example: example((path) => ({ [path]: AGENT }), 'README.txt', '.claude/agents/a.md'),
  },
  'name/not-found': {
    severity: 'error',
    message: 'No role has the name that was asked for',
    explanation: 'The role may be in a file that is too broken to give its name.',
    example: example((name) => role(name), 'b', 'a'),
    foundBy: 'resolve',
  },
  'limit/document-size': {
    severity: 'error',
    message: 'A document is too large',
    explanation: 'The limit is 1 MiB. Move long material to files of its own.',
    example: bySize((size) => withExtension('x'.repeat(size * 1024)), '1,025 KiB', '1 KiB'),
  },
  'limit/depth': {
    severity: 'error',
    message: 'A document is nested too deeply',
    explanation: 'The limit is 64 levels.',
    example: bySize(
      (depth) => withExtension('['.repeat(depth) + ']'.repeat(depth)),
      '65 levels',
      '60 levels',
    ),
  },
  'limit/aliases': {
    severity: 'error',
    message: 'A document has too many aliases',
    explanation: 'The limit is 200, and they may not multiply the document past 1 MiB or loop.',
    example: bySize(
      (amount) => withExtension(`[&a 1${', *a'.repeat(amount)}]`),
      '201 aliases',
      '200 aliases',
    ),
  },
  'limit/header-fields': {
    severity: 'error',
    message: 'A broken header has too many fields',
    explanation: 'A header that is not valid YAML is read field by field, up to 500 of them.',
    example: bySize(
      (amount) => ({
        '.claude/agents/a.md': markdown(
          [
            'name: a',
            'description: Use for: bugs',
            ...numbered(amount - 2, (index) => `k${index}: 1`),
          ].join('\n'),
        ),
      }),
      '501 fields',
      '500 fields',
    ),
  },
  'limit/tool-list': {
    severity: 'error',
    message: 'A list of tools is too long',
    explanation: 'The limit is 1,000 entries or 32 KiB. Name whole servers, or use wildcards.',
    example: bySize(
      (amount) => denying(numbered(amount, (index) => `mcp__a__t${index}`)),
      '1,001 tools',
      '1,000 tools',
    ),
  },
  'limit/extends-chain': {
    severity: 'error',
    message: 'A chain of parents is too long',
    explanation: 'The limit is 200 roles.',
    example: bySize(chainOf, '201 roles', '200 roles'),
  },
  'limit/workspace': {
    severity: 'error',
    message: 'The workspace is too large',
    explanation: 'The limit is 20,000 documents or 256 MiB. The file that passes it is not read.',
    example: bySize(
      (amount) => ({
        'a.role.yaml': numbered(amount, (index) => Object.values(role(`r${index}`)).join()).join(
          '---\n',
        ),
      }),
      '20,001 documents',
      '20 documents',
    ),
  },
  'limit/problems': {
    severity: 'info',
    message: 'A document has more problems than are listed',
    explanation: 'Of a document’s problems 200 are listed, the errors first.',
    example: bySize(
      (amount) => denying(numbered(amount, (index) => `bash(c${index})`)),
      '201 problems',
      '200 problems',
    ),
  },
} satisfies Record<string, Entry>;
