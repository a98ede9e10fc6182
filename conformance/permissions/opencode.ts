import { once } from 'node:events';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLIENTS } from '../clients';
import { MARK, runInRepository } from '../run-client';
import {
  agentFile,
  BESIDE,
  COMMAND_PATTERNS,
  CONTENT,
  FETCH,
  fileCalls,
  helperFile,
  INSIDE,
  SERVER,
  SERVER_CALLS,
  shellCalls,
} from './material';
import { json } from './play';

const usual = CLIENTS.find(({ name }) => name === 'OpenCode');
const CONFIG = '.config/opencode/opencode.json';
const client = {
  ...usual,
  // Snapshots run git at every step, and decide nothing.
  home: (url) => ({ [CONFIG]: { ...usual.home(url)[CONFIG], snapshot: false } }),
};

const ANSWERS = ['allow', 'ask', 'deny'];
const PATHS = [
  '*.md',
  'docs/*',
  'docs/**',
  '*.env',
  '.env*',
  'secrets/*',
  './secrets/*',
  'vendor',
  '*/vendor/*',
  '**/*.txt',
  'src/????.txt',
  '../beside/*',
];

function limits({ pick, some, maybe }, { far }) {
  const answers = (keys) => Object.fromEntries(keys.map((key) => [key, pick(ANSWERS)]));
  const patterns = (choices, most) => {
    const keys = some(choices, 1, most);
    return pick([
      pick(ANSWERS),
      answers(keys),
      answers(['*', ...keys]),
      answers(some(['*', ...keys], 9)),
    ]);
  };
  const settings = [
    ['bash', patterns([...COMMAND_PATTERNS, 'git:*'], 6)],
    ['edit', patterns(PATHS, 3)],
    ['read', patterns(PATHS, 3)],
    ['external_directory', patterns([`${dirname(far)}/*`, `${dirname(far)}/**`, '../beside/*'], 2)],
    ['task', patterns(['helper', 'help*', 'other'], 1)],
    ...Object.entries(
      answers([
        pick(['*', 'write']),
        pick(['webfetch', 'grep']),
        pick(['records_*', 'records_erase']),
      ]),
    ),
  ];
  const switches = some(
    ['bash', 'write', 'edit', 'read', 'webfetch', 'records_*', 'records*'],
    1,
    3,
  );
  return {
    tools: maybe(0.3, Object.fromEntries(switches.map((name) => [name, pick([true, false])]))),
    // The last key leaves it one tool, without which its requests would look like those for a title.
    permission: { ...Object.fromEntries(some(settings, 2, 5)), glob: 'allow' },
  };
}

function scenario(random, place, index) {
  const { pick, maybe } = random;
  const agent = ['main', 'subject', 'subject', 'plan', 'subject', 'explore', 'subject', 'build'][
    index % 8
  ];
  const own = () => limits(random, place);
  const hasServer = maybe(0.4, true);
  const where = agent === 'main' ? 'nowhere' : pick(['file', 'config', 'both', 'both']);
  const mode = agent === 'subject' ? pick(['primary', 'subagent', 'all', undefined]) : undefined;
  const files = {
    'opencode.json': json({
      ...own(),
      subagent_depth: maybe(0.4, 2),
      mcp: hasServer && { records: { type: 'local', command: [SERVER.command, ...SERVER.args] } },
      agent: /config|both/.test(where) ? { [agent]: { ...own(), mode, prompt: MARK } } : undefined,
    }),
    [pick(['opencode.jsonc', '.opencode/opencode.json'])]: maybe(0.4, json(own())),
    '.opencode/agents/helper.md': helperFile({ mode: 'subagent' }),
    ...(/file|both/.test(where) && {
      [`.opencode/agents/${agent}.md`]: agentFile({ ...own(), mode }),
    }),
  };
  const calls = [
    ...shellCalls(random, 12),
    ...fileCalls(random, 9, [...INSIDE, ...BESIDE, place.far]),
    ...(hasServer ? SERVER_CALLS : []),
    FETCH,
    { tool: 'Agent', input: 'helper' },
  ];
  const isSubagent = mode === 'subagent' || agent === 'explore';
  // A user may call a subagent by name, whatever the main agent is allowed.
  const message = isSubagent
    ? { parts: [{ type: 'subtask', agent, description: 'go', prompt: 'go' }] }
    : { agent: agent === 'main' ? undefined : agent, parts: [{ type: 'text', text: 'go' }] };
  return { files, calls, agent, ways: [{ message }] };
}

function native({ tool, input, path: filePath, url }) {
  const calls = {
    Bash: usual.shell(input),
    Read: { name: 'read', input: { filePath } },
    Edit: { name: 'edit', input: { filePath, oldString: 'old', newString: 'older' } },
    Write: { name: 'write', input: { filePath, content: CONTENT } },
    WebFetch: { name: 'webfetch', input: { url, format: 'text', timeout: 5 } },
    Agent: { name: 'task', input: { subagent_type: input, description: 'go', prompt: 'go' } },
  };
  return calls[tool] ?? { name: tool.replace('mcp__records_', 'records'), input: {} };
}

async function converse(address, run) {
  const request = async (path, body) => {
    const response = await fetch(`${address}${path}?directory=${encodeURIComponent(run.root)}`, {
      ...(body && { method: 'POST', body: json(body) }),
      headers: { 'content-type': 'application/json' },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  const { id } = await request('/session', { title: 'go' });
  const ended = request(`/session/${id}/message`, run.message);
  while (!(await Promise.race([ended, setTimeout(50)]))) {
    for (const question of await request('/permission')) {
      run.noteQuestion(Number(question.tool.callID.split('_').at(-1)));
      await request(`/permission/${question.id}/reply`, { reply: 'once' });
    }
  }
  await request('/instance/dispose', {});
}

/** One server takes many projects in turn, since it is slow to start. */
async function serve(runs) {
  let current;
  const decide = (request) => current.decide(request);
  const args = ['serve', '--hostname', '127.0.0.1', '--port', '0'];
  await runInRepository(client, runs[0].root, args, decide, async ({ stdout }) => {
    let address;
    while (!address) address = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(stdout, 'data'))?.[0];
    for (current of runs) await converse(address, current);
  });
}

export const opencode = {
  client,
  scenarios: 10,
  leastCalls: 200,
  scenario,
  native,
  play: (runs) => Promise.all([0, 1].map((half) => serve(runs.filter((_, at) => at % 2 === half)))),
  takesAllAtOnce: true,
  refused: /specified a rule which prevents|Subagent depth limit/,
  failed: /invalid arguments|File not found|Could not find|Unknown agent|unavailable tool/,
};
