import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { project } from '@/lib/testing/command-line';
import { filesOf } from '@/lib/testing/roles';
import { runClient as startClient } from '@/lib/verify/run-client';

/** Opens every role's persona, so that its requests can be told from the main agent's. */
export const MARK = 'You are the subject of a test.';

const TIMEOUT_MS = 90_000;

/** Or Copilot unpacks itself into each new home. */
const UNPACKED = {
  COPILOT_PKG_CACHE_HOME: join(process.env.CLIENT_PACKAGES ?? '', '.cache/copilot'),
};

export function assertIsolated() {
  if (Object.keys(networkInterfaces()).join() !== 'lo' || !process.env.CLIENT_PACKAGES) {
    throw new Error(
      'The real clients run only through `npm run test:clients`, which cuts them off from the network.',
    );
  }
}

/** The model's part: have the main agent delegate if it must, then make the role's calls in turn. */
function script(client, calls, requests) {
  let delegation = client.delegate;
  let finished;
  const roleFinished = new Promise((resolve) => (finished = resolve));

  return async (request) => {
    if (request.prompt.includes(MARK)) {
      requests.push(request);
      if (calls.length === 0) finished();
      return calls.shift() ?? client.finish;
    }
    if (request.tools.length === 0) return undefined;
    const call = delegation;
    delegation = undefined;
    // This client would exit, and end its subagent, as soon as the main agent is done.
    if (!call && client.detached) await roleFinished;
    return call;
  };
}

/**
 * Runs the client in a repository, with a home of its own and `decide` as its model. `converse`
 * plays its user: it gets the process, which is ended when it is done.
 */
export async function runInRepository(client, root, args, decide, converse) {
  assertIsolated();
  const identity = { '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' };
  return startClient({
    run: {
      ...client,
      env: (url) => ({ ...client.env(url), ...UNPACKED }),
      home: (url) => ({ ...client.home(url, root), ...identity }),
    },
    command: [...client.program, ...args],
    project: root,
    scratch: project().root,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    converse,
    async decide({ messages, tools, results, url, body }) {
      const prompt = messages
        .flatMap(({ role, text }) => (role === 'system' ? text : []))
        .join('\n');
      const names = tools.map(({ name }) => name);
      return [(await decide({ prompt, tools: names, results, url }, body)) ?? []].flat();
    },
  });
}

/** Exports roles into a new repository with the real command, and runs the client there. */
export async function runClient(client, roles, callsFor = () => []) {
  const repository = project(
    Array.from(filesOf(...roles), ([path, text]) => [`roles/${path}`, text]),
  );
  const exported = repository.run(
    'export',
    'roles',
    '--to',
    client.target,
    '--out',
    '.',
    '--allow-widening',
    '--format',
    'json',
  );
  if (exported.status !== 0) throw new Error(exported.stderr);

  const requests = [];
  const decide = script(client, callsFor(repository.root), requests);
  const { output } = await runInRepository(client, repository.root, client.args, decide);
  if (requests.length === 0) throw new Error(`${client.name} never ran the role:\n${output}`);

  return {
    repository,
    prompt: requests[0].prompt,
    tools: [...new Set(requests.flatMap(({ tools }) => tools))].filter(
      (tool) => !client.notTools?.test(tool),
    ),
    report: exported.json().report.filter(({ role }) => role === 'subject'),
    commits: () =>
      execFileSync('git', ['rev-list', '--all', '--count'], { cwd: repository.root })
        .toString()
        .trim(),
  };
}
