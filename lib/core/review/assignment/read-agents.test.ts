import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { agentsText, MOST_AGENTS } from './agents';
import { EXAMPLE_AGENTS } from './example-agents';
import { readAgents } from './read-agents';

const EXAMPLE = readFileSync('examples/agents.yaml', 'utf8');
const read = (content, file = 'agents.yaml') => readAgents(file, Buffer.from(content));

describe('a sound agents file', () => {
  it.each([
    ['as it is', EXAMPLE],
    ['with a BOM and CRLF', `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le')],
    ['in JSON', JSON.stringify({ agents: EXAMPLE_AGENTS }), 'agents.json'],
  ])('gives the example agents %s', (_, content, file) => {
    expect(read(content, file)).toEqual({ agents: EXAMPLE_AGENTS, problems: [] });
  });

  it('takes a list as one line, or as nothing', () => {
    const { agents } = read(
      'agents:\n- name: a\n  capabilities:\n  tools: Read, Agent(x, y), Read',
    );
    expect(agents).toEqual([{ name: 'a', capabilities: [], tools: ['Read', 'Agent(x, y)'] }]);
  });

  it('reads back what it writes', () => {
    const agents = [{ name: '__proto__', capabilities: ['no', '007', 'a, b: c'], tools: ['*'] }];
    expect(read(agentsText(agents)).agents).toEqual(agents);
  });

  it('warns of a field that it does not use', () => {
    const { agents, problems } = read('agents:\n- name: a\n  __proto__: {tools: [Bash]}');
    expect(agents).toEqual([{ name: 'a', capabilities: [], tools: [] }]);
    expect(problems).toMatchObject([{ severity: 'warning', line: 3, column: 3 }]);
  });
});

describe('a faulty agents file', () => {
  const crowd = Array.from({ length: MOST_AGENTS + 1 }, (_, index) => `- name: a${index}\n`);

  it.each([
    ['', '1:1', 'is empty'],
    ['- name: a', '1:1', 'starts with `agents:`'],
    ['roleId: lead', '1:1', 'This is a role'],
    ['agents:\n- a', '2:3', '`- name:`'],
    ['agents:\n- tools: []', '2:3', 'has no name'],
    ['agents:\n- name: 007', '2:9', 'Put it in quotes'],
    ['agents:\n- name: a\n- name: a', '3:9', 'also called `a`'],
    ['agents:\n- name: a\n  capabilites: [x]', '3:3', 'Did you mean `capabilities`?'],
    ['agents:\n- name: a\n  tools: {Bash: false}', '3:10', 'must be a list'],
    ['agents:\n- name: a\n  tools: [[Read]]', '3:11', 'must be text'],
    ['agents: []\n---\nagents: []', '3:1', 'second document'],
    ['agents: &a [*a]', '1:13', 'never ends'],
    ['\0\0\0\0', '1:1', 'not a text file'],
  ])('refuses %j at %s', (text, place, advice) => {
    const { agents, problems } = read(text);
    expect(agents).toBeUndefined();
    expect(problems.map(({ line, column }) => `${line}:${column}`)).toEqual([place]);
    expect(problems[0].message).toContain(advice);
  });

  it('names the limit that it is over', () => {
    expect(read(`agents:\n${crowd.join('')}`).problems[0].message).toContain('1,000 agents');
    expect(read(`agents: [${'a'.repeat(2 ** 20)}]`).problems[0].message).toContain(
      '1 MiB for an agents file',
    );
  });
});
