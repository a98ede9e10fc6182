import { expect, it } from 'vitest';
import { filesOf, mplp, ossa } from '@/lib/testing/roles';
import { Analysis } from './analysis';
import { completionsAt } from './completion';
import { fieldAt } from './field-at';

const HEAD = 'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: a}\n';
const JSON_HEAD = '{"apiVersion": "ossa/v0.5", "kind": "Role", ';

/** The cursor stands at `▮`. */
function at(marked) {
  const file = marked.startsWith('{') ? 'a.json' : 'a.yaml';
  const analysis = new Analysis(
    new Map([
      [file, marked.replace('▮', '')],
      ...filesOf(ossa('base', { tools: { allowed: ['Read'] } }), mplp('lead')),
    ]),
  );
  return [analysis, file, analysis.lines(file).positionAt(marked.indexOf('▮'))];
}

it.each([
  [`${HEAD}spec:\n  tools:\n    allowed: []\n    de▮`, ['denied', 'skills']],
  [`${HEAD}spec:\n  extends:\n  - role: ▮`, ['base']],
  [`${HEAD}spec:\n  extends:\n    - role: base\n      ▮`, ['role', 'override']],
  [`${HEAD}spec:\n  extends:\n    - ▮`, ['New parent', 'role', 'override']],
  [
    `${HEAD}spec:\n  protocols:\n    mcp:\n      servers:\n        - name: s\n          transport: s▮`,
    ['stdio', 'sse'],
  ],
  [`${HEAD}spec:\n  role: |\n    You are ▮`, []],
  ['roleId: a\ndependencies:\n  - roleId: ▮', ['base', 'lead']],
  [`${JSON_HEAD}"spec": {"tools": {"al▮`, ['allowed', 'denied', 'skills']],
  [`${JSON_HEAD}"spec": {"extends": [{"role": "▮"}]}}`, ['base']],
])('completes %j', (text, labels) => {
  expect(completionsAt(...at(text)).items.map(({ label }) => label)).toEqual(labels);
});

it('completes a tool in an open list, replacing what is typed of it', () => {
  const { items, typed } = completionsAt(...at(`${HEAD}spec:\n  tools:\n    denied: [Read, Ba▮`));
  expect([items.map(({ label }) => label).includes('Bash'), typed]).toEqual([true, 2]);
});

it('offers a whole role in an empty file', () => {
  expect(completionsAt(...at('▮')).items[0]).toMatchObject({
    kind: 'snippet',
    insert: expect.stringContaining('kind: Role'),
  });
});

it('sums up the role that a field names', () => {
  expect(fieldAt(...at(`${HEAD}spec:\n  extends:\n    - role: ba▮se\n`)).target).toMatchObject({
    name: 'base',
    tools: 'Tools: Read.',
  });
});
