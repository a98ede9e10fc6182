import { fileURLToPath } from 'node:url';
import { ossa, parents } from '@/lib/testing/roles';
import { MARK } from './run-client';

const server = {
  name: 'records',
  transport: 'stdio',
  command: 'node',
  args: [fileURLToPath(new URL('mcp-server.mjs', import.meta.url))],
};
const protocols = { mcp: { servers: [server] } };

export const subject = (spec, description = 'Takes part in a test') => ({
  ...ossa('subject', { role: MARK, ...spec }),
  metadata: { name: 'subject', description },
});

const AWKWARD =
  '---\ntools: Bash\n---\nKeep """ and \'\'\' and \\n and $HOME and `ls` and <b>é😀</b> # as text';
const only =
  (...tools) =>
  (tool) =>
    tools.includes(tool);

/** `may` says in the test's own words what each role permits. */
export const CASES = [
  {
    name: 'read-only',
    roles: [subject({ tools: { allowed: ['Read', 'Grep', 'Glob'] } })],
    may: only('Read', 'Grep', 'Glob'),
  },
  {
    name: 'deny-only',
    roles: [subject({ tools: { denied: ['Bash', 'Edit', 'Write'] } })],
    may: (tool) => !/^(Bash|Edit|Write|mcp__.*)$/.test(tool),
  },
  { name: 'no tools', roles: [subject({ tools: { allowed: [] } })], may: only() },
  {
    name: 'one MCP tool only',
    roles: [subject({ protocols, tools: { allowed: ['mcp__records__lookup'] } })],
    may: only('mcp__records__lookup'),
  },
  {
    name: 'a server less one tool',
    roles: [
      subject({
        protocols,
        tools: { allowed: ['Read', 'mcp__records'], denied: ['mcp__records__erase'] },
      }),
    ],
    may: only('Read', 'mcp__records__lookup'),
  },
  {
    name: 'scoped shell',
    roles: [subject({ tools: { allowed: ['Read', 'Bash(touch allowed*)'] } })],
    may: only('Read'),
    scoped: true,
  },
  {
    name: 'inherited',
    roles: [
      ossa('base', {
        instructions: { preamble: 'Words of the parent.', constraints: ['Rule of the parent'] },
        tools: { allowed: ['Read', 'Edit', 'Write', 'Bash'], denied: ['Bash'] },
      }),
      subject({
        extends: parents('base'),
        tools: { allowed: ['Read', 'Edit', 'Write', 'Bash', 'WebFetch'] },
      }),
    ],
    may: only('Read', 'Edit', 'Write'),
    says: ['Words of the parent.', 'Rule of the parent'],
  },
  {
    name: 'edits, but creates nothing',
    roles: [subject({ tools: { allowed: ['Read', 'Edit'] } })],
    may: only('Read', 'Edit'),
  },
  {
    name: 'awkward text',
    roles: [
      subject(
        { role: `${MARK}\n${AWKWARD}\nAnd \${HOME}.`, tools: { allowed: ['Read', 'Other, Bash'] } },
        AWKWARD,
      ),
    ],
    may: only('Read'),
    says: [AWKWARD],
  },
];
