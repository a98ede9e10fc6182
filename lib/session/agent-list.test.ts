import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filesAsZip } from '@/lib/core/export/download';
import { AGENTS_FILE } from '@/lib/core/formats/agents-file-name';
import { Analysis } from '@/lib/core/language/analysis';
import { readAgents } from '@/lib/core/review/assignment/read-agents';
import { Engine } from '@/lib/engine/engine';
import { collectWorkspace } from '@/lib/links/collect';
import { filesOf, ossa } from '@/lib/testing/roles';
import { roleText, servedFolder } from '@/lib/testing/served-folder';
import { AgentList } from './agent-list';
import { filesOfZip } from './file-actions';
import { Session } from './session';

const ANN = [{ name: 'ann', capabilities: [], tools: ['Read'] }];

function opened({ text, record = null, readOnly } = {}) {
  const files = new Map([...filesOf(ossa('a')), ...(text ? [[AGENTS_FILE, text]] : [])]);
  const engine = new Proxy(new Engine(), {
    get:
      (target, method) =>
      async (...args) =>
        target[method](...args),
  });
  const session = new Session({ workspaceId: 'shop', name: 'Shop', files, engine, readOnly });
  const getItem = (key) => (key === 'rolesmith.agents.shop' ? record : null);
  const list = new AgentList(session, { getItem });
  return {
    session,
    list,
    shown: list.store.getState,
    file: () => session.state.files.get(AGENTS_FILE),
  };
}

it('opens the frozen record of version 1, and moves it into the workspace', () => {
  const record = readFileSync('lib/session/fixtures/agents-v1.json', 'utf8');
  const { list, shown, file } = opened({ record });
  const agents = [
    {
      name: 'planner',
      capabilities: ['plan-iteration', 'Assign work'],
      tools: ['mcp__tracker', 'Bash(git *)'],
    },
    { name: '', capabilities: [], tools: [] },
  ];
  expect([shown(), file()]).toEqual([{ agents, unstored: 'browser-only' }, undefined]);
  list.set(agents);
  expect(opened({ text: file() }).shown()).toEqual({ agents });
});

it('is in a link and a zip, as a file that `match` reads and that is no role', () => {
  const { session, list, file } = opened();
  list.set(ANN);
  const { files } = session.state;
  const analysis = new Analysis(files);
  expect(new Map(collectWorkspace(analysis, { name: 'Shop' }).shared.files)).toEqual(files);
  expect(filesOfZip(filesAsZip(files, 'Shop').bytes)).toEqual(files);
  expect(readAgents(AGENTS_FILE, Buffer.from(file()))).toEqual({ agents: ANN, problems: [] });
  expect(analysis.documentsOf(AGENTS_FILE)).toEqual([]);
});

it('is saved into a served folder, and found there again', async () => {
  const folder = await servedFolder({ 'a.role.yaml': roleText('a') });
  expect((await folder.save(AGENTS_FILE, '{"agents": []}')).refused).toEqual([]);
  const again = await servedFolder({ [AGENTS_FILE]: folder.read(AGENTS_FILE) });
  expect(await again.paths()).toEqual([AGENTS_FILE]);
});

it('follows undo, and another tab', () => {
  const { session, list, shown, file } = opened();
  list.set(ANN);
  const text = file();
  session.undo();
  expect(shown().agents).toEqual([]);
  session.receive([[AGENTS_FILE, text]]);
  expect(shown().agents).toEqual(ANN);
});

it('reads a file that was saved with a BOM, or without the empty lists', () => {
  const text = '\uFEFF{"agents": [{"name": "ann", "tools": ["Read"]}]}\r\n';
  expect(opened({ text }).shown()).toEqual({ agents: ANN });
});

it.each(['{"agen', '{"agents": [{"name": "a", "model": "large"}]}'])(
  'never overwrites %s',
  (text) => {
    const { list, shown, file } = opened({ text });
    list.set(ANN);
    expect([shown(), file()]).toEqual([{ agents: ANN, unstored: 'unreadable' }, text]);
  },
);

it('lets the reader of a link try agents out', () => {
  const { list, shown, file } = opened({ readOnly: true });
  list.set(ANN);
  expect([shown(), file()]).toEqual([{ agents: ANN, unstored: 'read-only' }, undefined]);
});
