// Has the mock model make a scenario's calls in a real client, and notes what becomes of each.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { project } from '@/lib/testing/command-line';
import { MARK } from '../run-client';
import { BESIDE, CONTENT, HELPER_MARK, INSIDE, NOTEBOOKS } from './material';

const FILES = [...INSIDE, ...BESIDE, '../far/file.txt'].map((path) => [path, CONTENT]);

/** A throwaway folder, with the project in it and room beside that. */
export function newPlace() {
  const place = project({ 'project/task.sh': 'echo "task $*"\n' });
  const root = join(place.root, 'project');
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  const write = (files) => place.write(files.map(([path, text]) => [`project/${path}`, text]));
  write(
    NOTEBOOKS.map((path) => [
      path,
      json({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 }),
    ]),
  );
  write(FILES);
  return { root, far: join(place.root, 'far/file.txt'), write };
}

/** Earlier calls may have changed the files. Some clients overwrite none that they have not read. */
function prepare(place, calls) {
  place.write(FILES);
  const [{ tool, input }] = calls;
  if (calls.length === 1 && tool === 'Write') rmSync(resolve(place.root, input), { force: true });
}

/** One way of running a scenario: as the main agent, or as a subagent if there is a `delegation`. */
export function newRun(driver, { place, calls, agent }, { delegation, ...way }) {
  const seen = [];
  let waiting = [];
  let finish;
  const finished = new Promise((done) => (finish = done));

  async function delegate() {
    const call = delegation;
    delegation = undefined;
    // This client would end its subagent as soon as the main agent is done.
    if (!call && driver.client.detached) await finished;
    return call;
  }

  function nextCalls(tools, url) {
    while (seen.length < calls.length && (waiting.length === 0 || driver.takesAllAtOnce)) {
      const call = calls[seen.length];
      const path = resolve(place.root, call.input ?? '');
      const native = driver.native({ ...call, path, url: `${url}/page` });
      const isAbsent = !tools.includes([native.namespace ?? [], native.name].flat().join('.'));
      seen.push({ ...call, native, isAbsent });
      if (!isAbsent) waiting.push(seen.at(-1));
    }
    if (waiting.length === 0) return finish();
    prepare(place, waiting);
    return driver.takesAllAtOnce ? waiting.map(({ native }) => native) : waiting[0].native;
  }

  function decide({ prompt, tools, results, url }) {
    if (prompt.includes(HELPER_MARK)) return driver.client.finish;
    if (!prompt.includes(MARK) && tools.length === 0) return undefined;
    if (!prompt.includes(MARK) && agent !== 'main') return delegate();
    waiting.forEach((call, index) => (call.result = results.at(index - waiting.length)));
    waiting = [];
    return nextCalls(tools, url);
  }

  /** The client wants a yes. It always gets one, so that a later refusal shows too. */
  function noteQuestion(index = 0) {
    if (waiting[index]) waiting[index].wasAsked = true;
  }
  return { ...way, root: place.root, decide, noteQuestion, finished, seen };
}

/** Undefined if the result shows neither that the call ran nor that it was refused. */
export function answerOf({ refused, unanswered, failed }, { isAbsent, wasAsked, result }) {
  if (unanswered?.test(result)) return 'ask';
  if (isAbsent || refused.test(result)) return 'deny';
  if (wasAsked) return 'ask';
  return result === undefined || failed.test(result) ? undefined : 'allow';
}

/** Two at a time, but those that share a project in turn. */
export async function inPairs(runs, play) {
  const roots = [...new Set(runs.map(({ root }) => root))];
  const work = async () => {
    for (let root = roots.shift(); root; root = roots.shift())
      for (const run of runs.filter((own) => own.root === root)) await play(run);
  };
  await Promise.all([work(), work()]);
}

export const json = (value) => JSON.stringify(value);
