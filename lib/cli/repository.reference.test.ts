import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { setUps, unpack } from '@/lib/testing/reference';

const listed = new Map();

function checkedOut(setUp) {
  const repository = project();
  unpack(setUp, repository.root);
  const bytes = () =>
    new Map(
      repository.list().map((path) => [path, readFileSync(join(repository.root, path), 'latin1')]),
    );
  if (!listed.has(setUp))
    listed.set(setUp, repository.run('list', '--format', 'json').json().items);
  return { ...repository, bytes, items: listed.get(setUp) };
}

describe.each(setUps())('%s', (setUp) => {
  it('exports onto itself, to its own clients, without changing a byte', () => {
    const { run, bytes, items } = checkedOut(setUp);
    const before = bytes();
    const filesOf = (client) => items.filter((item) => item.client === client).length;
    const clients = [...new Set(items.map(({ client }) => client))];
    const most = Math.max(...clients.map(filesOf));
    const hasAgents = (client) =>
      items.some((item) => item.client === client && item.kind === 'agent');
    // With agents for two clients, each gets new files for the items that only the other has.
    const isMixed = clients.filter(hasAgents).length > 1;
    for (const client of clients.filter((id) => filesOf(id) === most || hasAgents(id))) {
      for (const more of [[], ['--check']]) {
        const flags = [...(isMixed ? ['--allow-widening'] : []), ...more];
        const { status, stderr } = run('export', '.', '--to', client, '--out', '.', ...flags);
        expect(status, stderr).toBe(0);
      }
    }
    expect(items.length).toBeGreaterThan(0);
    expect(new Map([...bytes()].filter(([path]) => !isMixed || before.has(path)))).toEqual(before);
  });

  it('does not differ from a second checkout', () => {
    const { root, run } = project();
    for (const folder of ['base', 'head']) unpack(setUp, join(root, folder));
    const { status, json } = run('diff', 'base', 'head', '--format', 'json');
    expect([status, json().roles]).toEqual([0, []]);
  });

  it('has the same agents in a zip', () => {
    const { root, run, items } = checkedOut(setUp);
    const git = (...args) =>
      execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
    git('init');
    git('add', '.');
    git('archive', '--prefix=repo-main/', '-o', 'repo.zip', git('write-tree'));
    const namesOf = (list) =>
      list
        .filter(({ kind }) => kind === 'agent')
        .map(({ name, client }) => `${client} ${name}`)
        .sort();
    expect(namesOf(run('list', 'repo.zip', '--format', 'json').json().items)).toEqual(
      namesOf(items),
    );
  });
});
