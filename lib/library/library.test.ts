import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { filesOf, ossa, parents } from '@/lib/testing/roles';
import * as library from './index';

const { assembleIdentity, diffRoles, exportRoles, graphRoles } = library;
const { importRoles, resolveRole, validateRoles } = library;

const base = ossa('base', { role: 'Be brief.', tools: { allowed: ['Read'] } });
const kid = ossa('kid', { extends: parents('base'), role: 'Review.' });
const team = filesOf(base, kid);
const AGENT = '---\nname: scout\ndescription: Looks around\ntools: Read\n---\nLook.\n';

it('exports what the manual lists, and nothing else', () => {
  const listed = readFileSync('docs/library.md', 'utf8').matchAll(/^\| `(\w+)[(`]/gm);
  expect(Object.keys(library).sort()).toEqual([...listed].map(([, name]) => name).sort());
});

it('validates a map or an object, and never passes for want of roles', () => {
  expect(validateRoles(team).valid).toBe(true);
  expect(validateRoles(Object.fromEntries(filesOf(kid)))).toMatchObject({
    valid: false,
    errors: [{ file: 'kid.role.yaml', severity: 'error' }],
  });
  expect(validateRoles({})).toMatchObject({ valid: false, errors: [{ rule: 'file/no-roles' }] });
  expect(() => validateRoles({ 'a.yaml': Buffer.from('') })).toThrow('a.yaml must be a string');
});

it('resolves a role, or says why not', () => {
  expect(resolveRole(team, 'kid').manifest.spec.tools).toEqual({ allowed: ['Read'] });
  expect(resolveRole(filesOf(kid), 'kid')).toMatchObject({
    resolved: false,
    errors: [{ file: 'kid.role.yaml' }],
  });
  expect(resolveRole(team, 'kit').errors[0].message).toContain('Did you mean `kid`?');
});

it('imports text, bytes and zips, and passes over the rest of a repository', () => {
  const path = '.claude/agents/scout.md';
  const zip = zipSync({ [path]: strToU8(AGENT) });
  for (const sources of [{ [path]: AGENT }, { [path]: strToU8(AGENT) }, { 'repo.zip': zip }]) {
    const { files, report } = importRoles({ ...sources, 'src/main.ts': '', 'README.md': 'Hi' });
    expect(report).toMatchObject([{ format: 'claude-code', status: 'imported', roles: ['scout'] }]);
    expect(resolveRole(files, 'scout').manifest.spec.tools.allowed).toEqual(['Read']);
  }
});

it('exports the named roles, and gives no files for a widening without consent', () => {
  const { files, errors } = exportRoles(team, { targets: ['claude-code'], roles: ['kid'] });
  expect(errors).toEqual([]);
  expect(files.map(({ path }) => path)).toEqual(['.claude/agents/kid.md']);

  const withheld = exportRoles(team, { targets: ['cursor'] });
  expect(withheld).toMatchObject({ files: [], errors: [expect.stringContaining('widened')] });
  const allowed = exportRoles(team, { targets: ['cursor'], allowWidening: true });
  expect(allowed.files).toHaveLength(2);
  expect(allowed.report).toEqual(withheld.report);
});

it.each([
  ['an unknown name', team, ['kid', 'nobody'], 'There is no role `nobody`'],
  ['a missing parent', filesOf(kid), undefined, 'kid cannot be exported'],
  ['no roles', {}, undefined, 'No role was found'],
])('exports nothing for %s', (_, files, roles, message) => {
  expect(exportRoles(files, { targets: ['ossa'], roles })).toMatchObject({
    files: [],
    errors: [expect.stringContaining(message)],
  });
});

it('throws for a target that does not exist, or for none', () => {
  expect(() => exportRoles(team, { targets: ['claude'] })).toThrow('`claude` is no target');
  expect(() => exportRoles(team, { targets: [] })).toThrow('No target is given');
});

it('finds a widening that is only inherited, and the errors that a change brings', () => {
  const wider = ossa('base', { ...base.spec, tools: { allowed: ['Read', 'Bash'] } });
  expect(diffRoles(team, filesOf(wider, kid))).toMatchObject({
    roles: [
      { name: 'base', widened: true },
      { name: 'kid', widened: true, changes: [{ from: 'base' }] },
    ],
    errors: [],
  });
  expect(diffRoles(team, filesOf(kid)).errors).toMatchObject([{ file: 'kid.role.yaml' }]);
});

it('graphs declared references, and mentions on request', () => {
  const files = filesOf(base, kid, ossa('lead', { role: 'Ask @kid for a review.' }));
  const typesOf = (options) => graphRoles(files, options).edges.map(({ type }) => type);
  expect(typesOf()).toEqual(['extends']);
  expect(typesOf({ mentions: true })).toEqual(['extends', 'mentions']);
});

it('assembles an identity that is on the roster, and no other', () => {
  const base = { 'a.role.yaml': readFileSync('examples/identity/architect.role.yaml', 'utf8') };
  expect(assembleIdentity({}, 'Architect').identity.iron_law).toEqual([]);
  expect(assembleIdentity(base, 'Architect').identity.iron_law).not.toEqual([]);
  expect(assembleIdentity({}, 'Wizard').violations).toMatchObject([
    { halt_class: 'halt-role-not-canonical' },
  ]);
});
