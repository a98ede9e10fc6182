import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, closeSync, openSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { project } from '@/lib/testing/command-line';
import { filesOf } from '@/lib/testing/roles';
import { startModel } from './mock-model';

/** Opens every role's persona, so that its requests can be told from the main agent's. */
export const MARK = 'You are the subject of a test.';

const TIMEOUT_MS = 90_000;

function assertIsolated() {
  if (Object.keys(networkInterfaces()).join() !== 'lo' || !process.env.CLIENT_PACKAGES) {
    throw new Error(
      'The real clients run only through `npm run test:clients`, which cuts them off from the network.',
    );
  }
}

async function runToEnd([program, ...args], options, converse) {
  // OpenCode exits before a full pipe has drained, and loses the rest. A file takes it all.
  const log = join(project().root, 'output.log');
  const file = openSync(log, 'a');
  const child = spawn(program, args, {
    ...options,
    stdio: converse ? ['pipe', 'pipe', file] : ['ignore', file, file],
    detached: true,
  });
  closeSync(file);
  if (converse) child.stdout.on('data', (chunk) => appendFileSync(log, chunk));
  const endGroup = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has ended already, with all that it started.
    }
  };
  const timer = setTimeout(endGroup, TIMEOUT_MS);
  try {
    await Promise.race([once(child, 'exit'), ...(converse ? [converse(child)] : [])]);
  } finally {
    clearTimeout(timer);
    endGroup();
  }
  return readFileSync(log, 'utf8');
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
  const home = project();
  const model = await startModel(decide);
  const settings = Object.entries(client.home(model.url, root));
  home.write(
    settings.map(([path, content]) => [
      path,
      typeof content === 'string' ? content : JSON.stringify(content),
    ]),
  );
  home.write({ '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' });
  client.prepare?.(root, home.root);

  const options = {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: home.root, ...client.env(model.url) },
  };
  execFileSync('git', ['init', '--quiet'], options);
  const output = await runToEnd([...client.program, ...args], options, converse).finally(
    model.stop,
  );
  return { output, options };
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
  const { output, options } = await runInRepository(client, repository.root, client.args, decide);
  if (requests.length === 0) throw new Error(`${client.name} never ran the role:\n${output}`);

  return {
    repository,
    prompt: requests[0].prompt,
    tools: [...new Set(requests.flatMap(({ tools }) => tools))].filter(
      (tool) => !client.notTools?.test(tool),
    ),
    report: exported.json().report.filter(({ role }) => role === 'subject'),
    commits: () => execFileSync('git', ['rev-list', '--all', '--count'], options).toString().trim(),
  };
}
