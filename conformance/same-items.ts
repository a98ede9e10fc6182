// Compares the items that `list` names with those that a real client loads.
import { expect } from 'vitest';
import { remember } from '@/lib/core/document/remember';
import { project } from '@/lib/testing/command-line';
import { CLIENTS } from './clients';
import { harmlessText } from './loaded-items';
import { runInRepository } from './run-client';

export const clientOf = (question) => CLIENTS.find(({ name }) => name === question.client);

async function ask(question, original, expected = []) {
  const paths = original.list();
  const copy = project(
    paths
      .map((path) => [path, harmlessText(path, original.read)])
      .filter(([, text]) => text !== undefined),
  );
  const requests = [];
  const { output } = await runInRepository(
    clientOf(question),
    copy.root,
    question.args(paths),
    (_request, body) => void requests.push(body),
  );
  return question.names(output, JSON.stringify(requests), expected);
}

/** What a client has with no files at all. */
const builtInOf = remember((question) => question.builtIn ?? ask(question, project()));

/** Returns the names that both give. */
export async function expectSameItems(question, original) {
  const { kinds = ['agent'], holdsBackByPaths } = question;
  const { items } = original
    .run('list', '.', '--client', clientOf(question).target, '--format', 'json')
    .json();
  const listed = items
    .filter(({ kind, when }) => kinds.includes(kind) && !(holdsBackByPaths && when === 'files'))
    .map(({ name }) => name);

  const builtIn = await builtInOf(question);
  const own = (names) => [...new Set(names)].filter((name) => !builtIn.includes(name)).sort();
  const loaded = await ask(question, original, listed);
  expect(own(listed)).toEqual(own(loaded));
  expect(loaded).toEqual(expect.arrayContaining(listed));
  return listed;
}
