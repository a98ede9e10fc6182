import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { serialize } from '../document/serialize';
import { Analysis } from '../language/analysis';
import { holdsRoles, KINDS, kindOf } from './kinds';
import { TEMPLATES } from './ossa/templates';

const problemsOf = (value) =>
  new Analysis(new Map([['a.yaml', serialize(value, 'yaml')]])).problems().map(({ rule }) => rule);

it('ships examples without a problem', () => {
  const paths = readdirSync('examples', { recursive: true }).filter((path) => path.includes('.'));
  const files = paths.map((path) => [path, readFileSync(`examples/${path}`, 'utf8')]);
  const others = files.filter(([path, text]) => !holdsRoles(path, text)).map(([path]) => path);
  expect(others.sort()).toEqual(['agents.yaml', 'identity/contract.yaml']);
  expect(
    new Analysis(new Map(files.filter(([path]) => !others.includes(path)))).problems(),
  ).toEqual([]);
});

it.each(Object.values(KINDS))('starts a $label that is valid and known as one', (kind) => {
  const starter = kind.starter(kind.id === 'sprite' ? 'A-1' : 'a', new Date());
  expect(kindOf(starter)).toBe(kind);
  expect(problemsOf(starter)).toEqual(kind.id === 'chain' ? ['iris/missing-sprite'] : []);
});

it.each(TEMPLATES)('has a valid template $label', ({ spec }) => {
  expect(problemsOf({ ...KINDS.ossa.starter('a'), spec })).toEqual([]);
});

it.each([
  'jobs:\n  a:\n    steps: []\n',
  'steps: [{run: a}]\n',
  'capabilities: [NET_ADMIN]\n',
  'sprites: [a.png]\n',
  'name: bot\nsystem_prompt: hi\ncapabilities: [web]\n',
])('does not take %j for one of its own', (text) => expect(holdsRoles('a.yaml', text)).toBe(false));
