import { expect, it } from 'vitest';
import { described, repository, SET_UP } from '@/lib/testing/set-ups';
import { graphData } from './graph/graph-text';
import { wholeGraph } from './graph/whole-graph';
import { referencesOf } from './references';

function edgesOf(files, options = {}) {
  const { nodes, edges } = graphData(wholeGraph(repository(files).analysis, options));
  const nameOf = (id) => nodes.find((node) => node.id === id).name;
  return edges.map(({ file, line, type, to }) => `${file}:${line} ${type} ${nameOf(to)}`);
}

it('gives every reference of the graph its file and line', () => {
  expect(edgesOf(SET_UP, { mentions: true })).toEqual([
    '.claude-plugin/marketplace.json:9 uses kit',
    '.claude/agents/reviewer.md:4 delegates helper',
    '.claude/agents/reviewer.md:6 uses release-notes',
    '.claude/agents/reviewer.md:4 uses db',
    '.claude/commands/ship.md:4 runs reviewer',
    '.claude/settings.json:22 runs .claude/hooks/guard.sh',
    'CLAUDE.md:3 imports docs/style.md',
    'plugins/kit/agents/lint.md:4 uses kit:tidy',
    'CLAUDE.md:3 mentions ship',
    'CLAUDE.md:4 mentions release-notes',
  ]);
});

it('places a delegation at its entry of `agents`, also to one that is missing', () => {
  const files = {
    '.github/agents/a.agent.md': described('Lead', 'tools: [agent]\nagents:\n  - Aide\n  - Gone'),
    '.github/agents/b.agent.md': described('Aide'),
  };
  expect(edgesOf(files)).toEqual([
    '.github/agents/a.agent.md:6 delegates Aide',
    '.github/agents/a.agent.md:7 delegates Gone',
  ]);
});

it('lists what names an item, and tells a rule and a mention from a use', () => {
  const { analysis, item } = repository(SET_UP);
  expect(referencesOf(analysis, item('release-notes').id).usedBy).toMatchObject([
    { type: 'uses', other: { name: 'reviewer' }, line: 6, text: '- release-notes' },
    { isRule: true, file: '.claude/settings.json', line: 5 },
    { type: 'mentions', file: 'CLAUDE.md', line: 4, key: expect.any(String) },
  ]);
});
