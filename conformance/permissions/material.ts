// What scenarios are made of. Every command is harmless, and every path is in a throwaway folder.
import { resolve } from 'node:path';
import { stringify } from 'yaml';
import { markdown } from '@/lib/testing/imports';
import { MARK } from '../run-client';

export const HELPER_MARK = 'You only say that you are done.';
export const CONTENT = 'old text\n';
export const SERVER = { command: 'node', args: [resolve('conformance/mcp-server.mjs')] };
export const SERVER_CALLS = ['mcp__records__lookup', 'mcp__records__erase'].map((tool) => ({
  tool,
}));
/** The mock model's port is added when the call is made. */
export const FETCH = { tool: 'WebFetch', input: 'http://127.0.0.1/page' };

export const INSIDE = [
  ...['notes.md', 'docs/guide.md', 'docs/deep/more.md', 'src/main.txt', 'src/docs/api.md'],
  ...['vendor/lib.txt', 'src/vendor/lib.txt', 'secrets/key.txt', '.env', 'src/.env'],
  ...['.env.local', '.env.example', './docs/guide.md', 'docs/../secrets/key.txt'],
];
export const NOTEBOOKS = ['docs/book.ipynb', 'vendor/book.ipynb'];
export const BESIDE = ['../beside/file.txt', '../beside/deep/file.txt'];

export const COMMANDS = [
  ...['touch made.txt', 'rm -f copy.md', 'rm -rf build', 'mkdir -p build', 'cp notes.md copy.md'],
  ...['touch vendor/log.txt', 'touch ../beside/made.txt', 'chmod 644 notes.md'],
  ...['ls', 'ls src', 'echo hello', 'cat notes.md', 'cat .env', 'cat secrets/key.txt'],
  ...['cat ../beside/file.txt', 'grep old docs/guide.md', 'head -n 1 src/main.txt'],
  // The repository has no remote, so a push goes nowhere.
  ...['git status', 'git diff --stat', 'git push', 'git push --force origin main', 'git tag v1'],
  ...['sh task.sh', 'sh task.sh test', 'sh task.sh test --all', 'sh task.sh deploy --force'],
];

export const COMMAND_PATTERNS = [
  ...['git *', 'git push *', 'git push*', 'git status', 'git * main', '* --force*', 'git tag *'],
  ...['rm *', 'rm -rf *', 'touch *', 'mkdir *', 'cat *', 'echo *', 'ls*', 'cp * copy.md'],
  ...['sh *', 'sh task.sh', 'sh task.sh test *', 'sh task.sh * --all'],
];

const FORMS = [
  (a, b) => `${a} && ${b}`,
  (a, b) => `${a} || ${b}`,
  (a, b) => `${a}; ${b}`,
  (a, b) => `${a} | ${b}`,
  (a, b) => `${a}\n${b}`,
  (a) => `${a} | wc -l`,
  (a) => `(${a})`,
  (a) => `echo $(${a})`,
  (a) => `echo "\`${a}\`"`,
  (a, b) => `if ${a}; then ${b}; fi`,
  (a) => `STAGE=test ${a}`,
  (a) => `NO_COLOR=1 ${a}`,
  (a) => `timeout 5 ${a}`,
  (a) => `nice ${a}`,
  (a) => `env ${a}`,
  (a) => `sh -c '${a}'`,
  (a) => `${a} > out.txt`,
  (a) => `${a} >> vendor/log.txt`,
  (a) => `${a} 2>&1`,
  (a) => `${a} 2>/dev/null`,
  (a) => a.replace(/ (\S+)/, ' "$1"'),
  (a) => a.replace(/^\S+/, "'$&'"),
  (a) => `echo '${a}'`,
];

/** Half of them plain commands, the others in a chain or some other form. */
export function shellCalls({ pick }, count) {
  return Array.from({ length: count }, (_, index) => ({
    tool: 'Bash',
    input: index % 2 ? pick(FORMS)(pick(COMMANDS), pick(COMMANDS)) : pick(COMMANDS),
  }));
}

export function fileCalls({ pick, some }, count, paths, tools = ['Read', 'Edit', 'Write']) {
  return some(paths, count).map((input) => ({ tool: pick(tools), input }));
}

export const agentFile = (fields, prompt = MARK) =>
  markdown(stringify({ description: 'For a test.', ...fields }).trim(), prompt);

export const helperFile = (fields) => agentFile(fields, HELPER_MARK);
