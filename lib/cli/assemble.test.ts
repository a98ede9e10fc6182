import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { project } from '@/lib/testing/command-line';
import { filesOf, ossa, parents } from '@/lib/testing/roles';
import { Analysis } from '../core/language/analysis';
import { assembleRole } from '../core/review/assemble-role';
import { decodeLink } from '@/lib/links/link';

const roster = (spec) =>
  stringify({ apiVersion: 'rolesmith/v1', kind: 'Roster', metadata: { name: 'r' }, spec });
const assemble = (files, ...args) => project(files).run('assemble-role', '--role', ...args);

describe('with the built-in roster', () => {
  it('prints the published shape, on one line or indented', () => {
    const identity = {
      name: 'Consigliere',
      canonical_in: 'directive_10',
      tier: 'T2',
      iron_law: [],
      halt_criteria: [],
      sign_off_shape: {},
      dispatch_packet_template: {},
      traits: [],
      collision_resolution: null,
    };
    const expected = { assembled: true, role: 'Consigliere', identity };
    expect(assemble({}, 'Consigliere', '--json')).toMatchObject({
      status: 0,
      stdout: `${JSON.stringify(expected)}\n`,
    });
    expect(assemble({}, 'Consigliere', '--pretty').stdout).toBe(
      `${JSON.stringify(expected, null, 2)}\n`,
    );
  });

  it.each([
    [
      'Consigliere Orchestrator Operator Experimenter Validator Observer Librarian',
      'directive_10',
      'T2',
    ],
    ['Implementer Architect Reviewer Auditor', 'working_vocabulary', 'T2'],
    ['DO', null, 'T0'],
  ])('knows %s', (names, list, tier) => {
    for (const role of names.split(' ')) {
      const { identity } = assembleRole(new Analysis(), { role, includeTraits: true });
      expect(identity).toMatchObject({ canonical_in: list, tier, collision_resolution: null });
      expect(identity.traits).toHaveLength(11);
      expect(identity.traits).toEqual(identity.traits.toSorted());
    }
  });

  it('halts on another name, and exits 2 on a wrong call', () => {
    const result = assemble({}, 'architect');
    expect(result.status).toBe(1);
    const detail =
      "role 'architect' is not in any canonical roster (directive_10 + working_vocabulary + tier_overlay_only); 12 canonical role names available";
    expect(result.json()).toEqual({
      assembled: false,
      role: 'architect',
      violations: [{ halt_class: 'halt-role-not-canonical', severity: 'block', detail }],
    });
    expect(project().run('assemble-role').status).toBe(2);
    expect(assemble({}, 'DO', '--contract', 'absent.yaml').status).toBe(2);
    expect(
      assemble({ 'c.yaml': 'a: 1\ntraits: x\n' }, 'DO', '--contract', 'c.yaml').stderr,
    ).toContain('c.yaml:2:9');
  });
});

describe('with a workspace', () => {
  const rival = { name: 'roam', ports: { scope: 'Fix all that you see.' } };

  it('extends or replaces the roster', () => {
    const identities = [{ name: 'Scribe' }];
    const extended = { 'r.yaml': roster({ identities }) };
    expect(assemble(extended, 'Scribe', '.').json().identity).toMatchObject({
      canonical_in: 'extension',
      tier: 'T2',
    });
    expect(assemble(extended, 'DO', '.').status).toBe(0);
    const replaced = assemble({ 'r.yaml': roster({ mode: 'replace', identities }) }, 'DO', '.');
    expect(replaced.json().violations[0].detail).toContain('(extension); 1 canonical');
  });

  it('fills an identity from its base role, and halts if that has errors', () => {
    const base = ossa(
      'boss',
      { extends: parents('house') },
      { identity: { name: 'DO', iron_law: ['Decide'] } },
    );
    const house = ossa('house', {}, { identity: { halt_criteria: ['Doubt'] } });
    expect(assemble(filesOf(base, house), 'DO', '.').json().identity).toMatchObject({
      iron_law: ['Decide'],
      halt_criteria: ['Doubt'],
    });
    expect(assemble(filesOf(base), 'DO', '.').json().violations[0].halt_class).toBe(
      'halt-source-invalid',
    );
  });

  it('blocks on a collision until a winner is named', () => {
    const traits = ['stay-in-scope', 'roam'];
    const { run } = project({
      'r.yaml': roster({ traits: [rival] }),
      'open.yaml': stringify({ traits }),
      'settled.json': JSON.stringify({ traits, collision_resolution: { scope: 'roam' } }),
      'unknown.yaml': 'traits: [stay-in-scop]',
    });
    const withContract = (file) =>
      run('assemble-role', '--role', 'DO', '.', '--contract', file).json();
    expect(withContract('open.yaml').violations).toMatchObject([
      { halt_class: 'halt-trait-collision', severity: 'block' },
    ]);
    expect(withContract('unknown.yaml').violations[0].detail).toContain(
      "did you mean 'stay-in-scope'",
    );
    expect(withContract('settled.json').identity).toMatchObject({
      traits: ['roam', 'stay-in-scope'],
      collision_resolution: { scope: 'roam' },
    });
  });

  it('puts laws, halt criteria and winning traits into exported prompts', () => {
    const identity = {
      name: 'Auditor',
      iron_law: ['Never guess'],
      halt_criteria: ['Logs are gone'],
    };
    const { run, read, write } = project(filesOf(ossa('a', {}, { identity })));
    write({ 'r.yaml': roster({ traits: [rival] }) });
    const exportIt = () => run('export', 'a.role.yaml', '--to', 'claude-code', '--out', 'out');
    expect(exportIt().stderr).toContain('set the port `scope`');
    write({ 'r.yaml': roster({ traits: [rival], collision_resolution: { scope: 'roam' } }) });
    expect(exportIt().status).toBe(0);
    const prompt = read('out/.claude/agents/a.md');
    for (const line of ['Never guess', 'Logs are gone', 'Fix all that you see.', 'Never print'])
      expect(prompt).toContain(line);
    expect(prompt).not.toContain('Note other faults');
  });

  it('does not pass over a base whose name is misspelt, nor laws that a child drops', () => {
    const base = (name) => ossa('a', {}, { identity: { name, iron_law: ['One'] } });
    expect(assemble(filesOf(base('auditor')), 'Auditor', '.').status).toBe(1);
    const child = ossa('b', { extends: parents('a') }, { identity: { iron_law: ['Two'] } });
    expect(new Analysis(filesOf(base('Auditor'), child)).problems()).toMatchObject([
      { rule: 'identity/law-dropped' },
    ]);
  });

  it('takes the roster along into a link and an OSSA export', () => {
    const { run, write } = project(filesOf(ossa('a', {}, { identity: { traits: ['roam'] } })));
    write({ 'r.yaml': roster({ traits: [rival] }) });
    run('export', 'a.role.yaml', '--to', 'ossa', '--out', 'out');
    expect(run('validate', 'out').stdout).toContain('2 roles: 0 errors');
    const { files } = decodeLink(run('share', 'a.role.yaml').stdout.split('#')[1]);
    expect(files.map(([path]) => path)).toEqual(['a.role.yaml', 'r.yaml']);
  });

  it('judges roles again when the roster changes', () => {
    const analysis = new Analysis(filesOf(ossa('a', {}, { identity: { name: 'Scribe' } })));
    const rules = () => analysis.problems().map(({ rule }) => rule);
    expect(rules()).toEqual(['identity/not-canonical']);
    analysis.update([['r.yaml', roster({ identities: [{ name: 'Scribe' }] })]]);
    expect(rules()).toEqual([]);
    analysis.update(filesOf(ossa('b', {}, { identity: { name: 'Scribe' } })));
    expect(rules()).toEqual(['identity/repeated-base', 'identity/repeated-base']);
  });
});
