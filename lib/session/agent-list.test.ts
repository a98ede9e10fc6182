import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { AgentList } from './agent-list';

const KEY = 'rolesmith.agents.shop';
const ANN = [{ name: 'ann', capabilities: [], tools: ['Read'] }];

function settingsWith(text?) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

it('opens the frozen record of version 1', () => {
  const settings = settingsWith(readFileSync('lib/session/fixtures/agents-v1.json', 'utf8'));
  expect(new AgentList('shop', settings).store.getState().agents).toEqual([
    {
      name: 'planner',
      capabilities: ['plan-iteration', 'Assign work'],
      tools: ['mcp__tracker', 'Bash(git *)'],
    },
    { name: '', capabilities: [], tools: [] },
  ]);
});

it('keeps each workspace’s agents apart, and takes in another tab’s', () => {
  const settings = settingsWith();
  const otherTab = new AgentList('shop', settings);
  new AgentList('shop', settings).set(ANN);
  otherTab.refresh();
  expect(otherTab.store.getState().agents).toEqual(ANN);
  expect(new AgentList('blog', settings).store.getState().agents).toEqual([]);
});

it.each(['{"version":1,"agen', '{"version":2,"agents":[]}'])('never overwrites %s', (text) => {
  const settings = settingsWith(text);
  const list = new AgentList('shop', settings);
  list.set(ANN);
  expect(list.store.getState()).toEqual({ agents: ANN, unstored: 'unreadable' });
  expect(settings.items.get(KEY)).toBe(text);
});

it('says when the browser refuses to store, and keeps the agents', () => {
  const list = new AgentList('shop', { ...settingsWith(), setItem: () => undefined });
  list.set(ANN);
  list.refresh();
  expect(list.store.getState()).toEqual({ agents: ANN, unstored: 'refused' });
});

it('stores nothing without a workspace', () => {
  const settings = settingsWith();
  new AgentList(undefined, settings).set(ANN);
  expect(settings.items.size).toBe(0);
});
