import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { analyse, ossa } from '@/lib/testing/roles';
import iris from '@/schemas/iris.schema.json' with { type: 'json' };
import { intendedValue } from '../../document/edit/operation';
import { serialize } from '../../document/serialize';
import { withValue } from '../../document/value';
import { convertSprite } from '../../export/convert-sprite';
import { exportToTargets } from '../../export/export-targets';
import { irisTarget } from '../../formats/iris/export';
import { Analysis } from '../../language/analysis';
import { summarise } from '../../language/summary';
import { fixedFile } from '../../refactor/apply-fix';
import { leavesOf } from '../../resolve/merge';
import { buildGraph } from '../../review/graph/build-graph';
import { planReferenceEdit } from '../../review/graph/edit-reference';
import { kindOf } from '../kinds';
import { canonicalJson, fingerprintOf } from './fingerprint';
import { renumbering } from './renumber';

const example = (name) => parse(readFileSync(`examples/iris/${name}.yaml`, 'utf8'));
const sprites = ['planner', 'reviewer', 'scribe'].map((name) => example(`sol-${name}-1.sprite`));
const [planner, , scribe] = sprites;
const [council, chain] = [example('release.council'), example('ship.chain')];

const filesOf = (...documents) =>
  new Map(documents.map((value, index) => [`${index}.yaml`, serialize(value, 'yaml')]));
const check = (documents, options) => new Analysis(filesOf(...documents), options);
const errorsOf = (...documents) =>
  check(documents)
    .problems()
    .filter(({ severity }) => severity === 'error')
    .map(({ rule, field }) => `${rule} ${field}`);
const fixed = (documents, rule, options) => {
  const problem = check(documents, options)
    .problems()
    .find((found) => found.rule === rule);
  return parse(fixedFile(filesOf(...documents), problem, problem.fix)[1]);
};

describe('the schema', () => {
  it('has three closed branches and the twelve definitions', () => {
    expect(
      iris.oneOf.map(({ title, additionalProperties }) => [title, additionalProperties]),
    ).toEqual([
      ['Sprite', false],
      ['Council', false],
      ['Chain', false],
    ]);
    expect(Object.keys(iris.$defs)).toHaveLength(12);
  });

  it('as a whole accepts just what the branch that was meant does', () => {
    const whole = addFormats(new Ajv2020({ strict: false })).compile(iris);
    const mutation = fc.constantFrom(planner, council, chain).chain((document) => {
      const paths = leavesOf({ value: document }, []).map(({ origin }) => origin.path);
      const values = fc.constantFrom(undefined, null, 1, '', 'x', '1.0.0', '5s', [], {}, true);
      return fc.tuple(
        fc.constant(document),
        fc.constantFrom(...paths, ['extra'], ['sprites', 0, 'extra']),
        values,
      );
    });
    const verdicts = new Set();
    const property = fc.property(mutation, ([document, path, value]) => {
      const changed = withValue(document, path, value);
      verdicts.add(whole(changed));
      expect(kindOf(document).validate(changed).length === 0).toBe(whole(changed));
    });
    fc.assert(property, { numRuns: 500 });
    expect(verdicts.size).toBe(2);
  });

  it.each([
    [{ ...planner, system_prompt: undefined }, ['schema/required $.system_prompt']],
    [{ ...planner, colour: 'red' }, ['schema/unknown-field $.colour']],
    [{ ...planner, steps: [] }, ['schema/unknown-field $.steps']],
    [{ ...planner, name: 'sol' }, ['schema/pattern $.name']],
    [{ ...planner, capabilities: [] }, ['schema/size $.capabilities']],
    [{ ...planner, fingerprint: undefined }, ['iris/no-fingerprint $.fingerprint']],
    [{ ...council, domain: undefined }, ['schema/required $.domain']],
    [withValue(council, ['chains', 0, 'timeout'], '0s'), ['schema/pattern $.chains[0].timeout']],
  ])('gives only the errors of the kind that was meant: %#', (document, errors) => {
    expect(errorsOf(document)).toEqual(errors);
  });
});

describe('beyond the schema', () => {
  const [plan] = planner.capabilities;
  const step = (index, key, value) => withValue(chain, ['steps', index, key], value);
  it.each([
    [
      [{ ...planner, capabilities: [plan, { ...plan, description: 'x' }] }],
      'iris/repeated-capability $.capabilities[1].name',
    ],
    [
      [{ ...planner, capabilities: [plan, plan] }],
      'iris/repeated-capability $.capabilities[1].name',
    ],
    [[chain, ...sprites.slice(0, 2)], 'iris/missing-sprite $.steps[2].sprite_id'],
    [[step(1, 'action', 'reveiw'), ...sprites], 'iris/unknown-action $.steps[1].action'],
    [[step(2, 'order', 5), ...sprites], 'iris/step-order $.steps[2].order'],
    [
      [step(1, 'input_map', { a: '$steps[1].output' }), ...sprites],
      'iris/step-order $.steps[1].input_map.a',
    ],
    [[{ ...council, gate_agents: [scribe.id] }, scribe], 'iris/gate-agent $.gate_agents[0]'],
    [
      [withValue(council, ['sprites', 0, 'role'], 'documenter')],
      'iris/gate-authority $.gate_agents[0]',
    ],
    [
      [withValue(council, ['sprites', 0, 'gate_authority'], false)],
      'iris/gate-authority $.gate_agents[0]',
    ],
    [
      [withValue(council, ['chains', 0, 'steps', 0, 'action'], 'x')],
      'iris/unknown-action $.chains[0].steps[0].action',
    ],
  ])('finds case %#', (documents, error) => {
    expect(errorsOf(...documents)).toEqual([error]);
  });

  it('lets a sprite have several versions, and a council a role’s name', () => {
    const child = ossa('kid', { extends: [{ role: 'base' }] });
    expect(
      errorsOf(
        planner,
        { ...planner, version: '2.0.0' },
        { ...council, name: 'base' },
        ossa('base'),
        child,
      ),
    ).toEqual([]);
    expect(errorsOf(planner, planner)).toContain('name/repeated $.name');
  });

  it('checks a chain again when a sprite loses the action', () => {
    const analysis = check([chain, ...sprites]);
    const changed = withValue(scribe, ['capabilities', 0, 'name'], 'other');
    expect(analysis.update([['3.yaml', serialize(changed, 'yaml')]])).toContain('0.yaml');
    expect(analysis.problems().map(({ rule }) => rule)).toContain('iris/unknown-action');
  });
});

it('renumbers the steps, and what reads them, when one is moved or removed', () => {
  const after = (operation) =>
    [operation, ...renumbering(chain, operation)].reduce(intendedValue, chain).steps;
  const summary = (steps) =>
    steps.map(({ order, action, input_map: input }) => [order, action, input.changes]);
  expect(summary(after({ type: 'move', path: ['steps', 0], to: 1 }))).toEqual([
    [0, 'review', '$steps[1].output'],
    [1, 'plan', undefined],
    [2, 'write-notes', '$steps[1].output'],
  ]);
  const steps = after({ type: 'remove', path: ['steps', 0] });
  expect(errorsOf({ ...chain, steps }, ...sprites)).toHaveLength(2);
});

it('warns where a council’s copy of a sprite has drifted', () => {
  const rules = (own) =>
    check([council, own])
      .problems()
      .map(({ rule }) => rule);
  expect(rules(planner)).toEqual([]);
  expect(rules({ ...planner, role: 'documenter' })).toContain('iris/copy-differs');
});

describe('lenient validation', () => {
  const loose = { ...planner, capabilities: ['plan'], tests: 'later', colour: 'red' };

  it('reports each thing that it does, and its fix keeps the tests', () => {
    expect(errorsOf(loose)).toHaveLength(3);
    const notes = check([loose], { lenient: true })
      .problems()
      .filter(({ rule }) => rule !== 'iris/fingerprint-mismatch');
    expect(notes.map(({ severity, field }) => `${severity} ${field}`)).toEqual([
      'info $.capabilities[0]',
      'info $.tests',
      'info $.colour',
    ]);
    expect(fixed([loose], 'iris/lenient', { lenient: true })).toEqual({
      ...planner,
      capabilities: [{ name: 'plan', description: 'plan' }],
      tests: 'later',
    });
  });

  it('fixes a misspelt field rather than delete it', () => {
    expect(
      fixed([{ ...planner, protectd: true }], 'iris/lenient', { lenient: true }).protected,
    ).toBe(true);
  });

  it('can be switched, and lets a step use a string capability', () => {
    const analysis = check([loose, chain, ...sprites.slice(1)]);
    analysis.setLenient(true);
    expect(analysis.problems().filter(({ severity }) => severity === 'error')).toEqual([]);
    analysis.setLenient(false);
    expect(analysis.problems().map(({ rule }) => rule)).toContain('schema/unknown-field');
  });
});

describe('fingerprints', () => {
  it('hash sorted, compact, ASCII JSON without ids', () => {
    const value = {
      b: [{ id: 1, é: '😀\u007f' }],
      a: null,
      $schema: 'x',
      fingerprint: {},
      '😀': 1,
      ﬁ: 2,
    };
    const text =
      '{"a":null,"b":[{"\\u00e9":"\\ud83d\\ude00\\u007f"}],"\\ufb01":2,"\\ud83d\\ude00":1}';
    expect(canonicalJson(value)).toBe(text);
    expect(fingerprintOf(value, 'sha256').hash).toBe(
      createHash('sha256').update(text).digest('hex'),
    );
    expect(fingerprintOf(value).hash).not.toBe(fingerprintOf(value, 'sha256').hash);
  });

  it('warn of a mismatch, which the fix fixes', () => {
    const edited = { ...planner, system_prompt: 'Other' };
    expect(check([edited]).problems()).toMatchObject([
      { rule: 'iris/fingerprint-mismatch', severity: 'warning' },
    ]);
    expect(check([fixed([edited], 'iris/fingerprint-mismatch')]).problems()).toEqual([]);
  });
});

describe('conversion', () => {
  it('gives the same sprite back from its role', () => {
    const original = {
      ...planner,
      version: '1.0.0+build',
      system_prompt: 'No line end',
      tests: [{ any: 1 }],
    };
    original.fingerprint = fingerprintOf(original, 'sha256');
    const role = convertSprite(check([original]), '0.yaml#0');
    const back = convertSprite(new Analysis(new Map([['r.yaml', role.text]])), 'r.yaml#0');
    expect(parse(back.text)).toEqual(original);
    expect(back.report.filter(({ status }) => status !== 'kept')).toEqual([]);
  });

  it('makes a valid sprite of any role, and reports lost tool limits as widened', () => {
    const analysis = analyse(
      ossa('a', { tools: { allowed: ['Read'] } }),
      ossa('long', { role: 'x'.repeat(70_000) }),
    );
    const { pieces, report, refused } = exportToTargets(analysis, analysis.roles(), [irisTarget]);
    expect(check([parse(pieces[0].text)]).problems()).toEqual([]);
    expect(report).toContainEqual(
      expect.objectContaining({ field: '$.spec.tools.allowed', status: 'widened' }),
    );
    expect(refused[0].reason).toContain('65,536 characters');
  });
});

describe('the graph', () => {
  const analysis = check([council, chain, ...sprites]);
  const graph = buildGraph(analysis.roles().map((document) => summarise(analysis, document)));
  const nameOf = (id) => graph.nodes.find((node) => node.id === id).name;

  it('has members, steps and gates, with one node for each sprite', () => {
    expect(
      graph.edges.map(
        ({ from, to, type, label }) => `${nameOf(from)} | ${label ?? type} | ${nameOf(to)}`,
      ),
    ).toEqual([
      'Release council | member | SOL-PLANNER-1',
      'Release council | member | SOL-AUDITOR-1',
      'Release council | runs | Audit a release',
      'Release council | gate agent | SOL-PLANNER-1',
      'Audit a release | 0: audit | SOL-AUDITOR-1',
      'Ship a release | 0: plan | SOL-PLANNER-1',
      'Ship a release | 1: review | SOL-REVIEWER-1',
      'Ship a release | 2: write-notes | SOL-SCRIBE-1',
      'Ship a release | gate after | SOL-PLANNER-1',
    ]);
    expect(graph.nodes).toHaveLength(7);
  });

  it('adds and removes steps and members', () => {
    const edited = (edit) => parse(planReferenceEdit(analysis, edit).changes[0][1]);
    const auditor = '0.yaml#0/sprites/1';
    expect(edited({ from: '1.yaml#0', to: auditor, add: { type: 'step' } }).steps[3]).toMatchObject(
      { order: 3, action: 'audit' },
    );
    expect(
      edited({ from: '0.yaml#0', to: '4.yaml#0', add: { type: 'member' } }).sprites[2],
    ).toEqual(scribe);
    expect(edited({ from: '1.yaml#0', to: '2.yaml#0', remove: 'gate' })).toEqual({
      ...chain,
      gates: [],
    });
  });
});
