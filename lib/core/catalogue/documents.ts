import type { Entry, ExampleFiles } from './entry';
import { example, inExtensions, inRole, inSpec, role } from './examples';
import { council, sprite } from './iris-examples';

function inJsonSpec(spec: string): ExampleFiles {
  const head = '"apiVersion": "ossa/v0.5", "kind": "Role", "metadata": {"name": "a"}';
  return { 'a.role.json': `{${head}, "spec": ${spec}}` };
}

function withHead(head: string): ExampleFiles {
  return { 'a.role.yaml': `${head}\nmetadata: {name: a}\nspec: {}\n` };
}

/** Text that does not parse, and values that a schema does not allow. */
export const DOCUMENT_PROBLEMS = {
  'syntax/yaml': {
    severity: 'error',
    message: 'The text is not valid YAML',
    explanation: 'Nothing in the document can be relied on. Tabs and unquoted colons have a fix.',
    example: inSpec('role: Use for: bugs', 'role: "Use for: bugs"'),
  },
  'syntax/json': {
    severity: 'error',
    message: 'The text is not valid JSON',
    explanation: 'Look for a missing or a stray comma, quote or bracket at the place given.',
    example: example(inJsonSpec, '{"role": "Go" "tools": {}}', '{"role": "Go", "tools": {}}'),
  },
  'syntax/toml': {
    severity: 'error',
    message: 'The text is not valid TOML',
    explanation: 'The client cannot read the file. Text in TOML always stands in quotes.',
    example: example(
      (line) => ({ '.codex/agents/a.toml': `name = "a"\ndescription = "Reviews"\n${line}\n` }),
      'developer_instructions = Go',
      'developer_instructions = "Go"',
    ),
  },
  'syntax/alias': {
    severity: 'error',
    message: 'An alias has no anchor',
    explanation: 'YAML takes a value that starts with `*` for an alias. A glob needs quotes.',
    example: inSpec('activation: {file_patterns: [*.ts]}', 'activation: {file_patterns: ["*.ts"]}'),
  },
  'syntax/repeated-key': {
    severity: 'error',
    message: 'A key is set twice',
    explanation: 'Readers differ in which value they take. An exact repeat has a fix.',
    example: inRole('spec: {role: Go, role: Stop}', 'spec: {role: Go}'),
  },
  'document/unknown-kind': {
    severity: 'error',
    message: 'A document is not what its place says',
    explanation: 'It has none of the fields of a role, or of the item that a client expects there.',
    example: example(withHead, 'kind: Robot', 'apiVersion: ossa/v0.5\nkind: Role'),
  },
  'schema/required': {
    severity: 'error',
    message: 'A required field is missing',
    explanation: 'The message names the field, and gives an example of its value.',
    example: inSpec('extends: [{override: true}]', 'extends: [{role: b}]', role('b')),
  },
  'schema/type': {
    severity: 'error',
    message: 'A value has the wrong type',
    explanation: 'Text stands where a list belongs, or a number where text does. Most have a fix.',
    example: inSpec('tools: {denied: Bash}', 'tools: {denied: [Bash]}'),
  },
  'schema/unquoted-colon': {
    severity: 'error',
    message: 'A colon turns a sentence into a field',
    explanation: 'YAML reads a list entry with a colon as a map. The fix puts it in quotes.',
    example: inSpec(
      'instructions:\n    constraints:\n      - First: test',
      'instructions:\n    constraints:\n      - "First: test"',
    ),
  },
  'schema/enum': {
    severity: 'error',
    message: 'A value is not among the choices',
    explanation: 'The message lists the choices. A near miss has a fix.',
    example: inExtensions('mplp: {roleType: simple}', 'mplp: {roleType: basic}'),
  },
  'schema/const': {
    severity: 'error',
    message: 'A fixed value differs',
    explanation: 'The field has one possible value, which says what the document is.',
    example: example(
      withHead,
      'apiVersion: ossa/v0.5\nkind: Rol',
      'apiVersion: ossa/v0.5\nkind: Role',
    ),
  },
  'schema/pattern': {
    severity: 'error',
    message: 'A value has the wrong form',
    explanation: 'Names and versions have a set form, which the message describes.',
    example: inRole('  version: one\nspec: {}', '  version: 1.0.0\nspec: {}'),
  },
  'schema/format': {
    severity: 'error',
    message: 'A value is no date or no address',
    explanation: 'A date needs a time and a zone, and an address its scheme.',
    example: inExtensions('mplp: {createdAt: today}', 'mplp: {createdAt: "2026-01-31T09:00:00Z"}'),
  },
  'schema/range': {
    severity: 'error',
    message: 'A number is out of range',
    explanation: 'The message gives the least and the greatest value.',
    example: example((order) => council({ order }), '-1', '0'),
  },
  'schema/size': {
    severity: 'error',
    message: 'A text or a list is too short or too long',
    explanation: 'The message gives the limit.',
    example: example(
      (capabilities) => sprite({ capabilities }),
      '[]',
      '[{name: plan, description: Plans}]',
    ),
  },
  'schema/unknown-field': {
    severity: 'error',
    message: 'A key is not allowed here',
    explanation: 'IRIS documents and rosters take only the keys that they define.',
    example: example((more) => sprite({ more }), 'protectd: true', 'protected: true'),
  },
  'key/misspelt': {
    severity: 'warning',
    message: 'A key is close to a known one',
    explanation:
      'Unknown keys are allowed and have no effect, so a misspelt denial denies nothing.',
    example: inSpec('tools: {denyed: [Bash]}', 'tools: {denied: [Bash]}'),
  },
  'key/misplaced': {
    severity: 'warning',
    message: 'A known key is in the wrong place',
    explanation: 'It has no effect there. The fix moves it.',
    example: inSpec('denied: [Bash]', 'tools: {denied: [Bash]}'),
  },
  'value/imprecise': {
    severity: 'warning',
    message: 'A number has too many digits',
    explanation: 'A whole number beyond 2^53 is rounded in an export or a fingerprint.',
    example: inExtensions('x: {id: 12345678901234567890}', 'x: {id: "12345678901234567890"}'),
  },
  'secret/plain-text': {
    severity: 'warning',
    message: 'A value looks like a secret',
    explanation:
      'A key, a token or a password travels with every commit, export and link. Name an environment variable instead.',
    example: inExtensions('x: {API_KEY: k9k9k9k9k9k9k9k9k9k9}', 'x: {API_KEY: "${API_KEY}"}'),
  },
} satisfies Record<string, Entry>;
