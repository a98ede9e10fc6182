import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, filesOf, flattened, mplp, ossa, parents, rulesOf } from '@/lib/testing/roles';
import { applyOperations } from '../document/edit/edit-document';
import { serialize } from '../document/serialize';
import { Analysis } from './analysis';

const HEAD = 'apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: a\nspec:\n';
const problemsIn = (text, path = 'a.yaml') => new Analysis(new Map([[path, text]])).problems();
const extending = (name, ...names) => ossa(name, { extends: parents(...names) });

describe('problems', () => {
  // prettier-ignore
  it.each([
    [`${HEAD}  tools:\n    allowed: Read\n`, 'schema/type', '7:14 $.spec.tools.allowed', 'must be a list'],
    [`${HEAD}  tools:\n    allowed:\n`, 'schema/type', '7:5 $.spec.tools.allowed', '`[]` for none'],
    [`${HEAD}  tools:\n    denyed: [Bash]\n`, 'key/misspelt', '7:5 $.spec.tools.denyed', '`Bash` is not denied'],
    [`${HEAD}  tools:\n    denied: [bash]\n`, 'tools/misspelt', '7:14 $.spec.tools.denied[0]', '`Bash` is not denied'],
    [`${HEAD}  tools:\n    allowed: [githubRepo]\n`, 'tools/unknown', '7:5 $.spec.tools.allowed', 'is kept'],
    [`${HEAD}  role: a\n  role: b\n`, 'syntax/repeated-key', '7:3 $.spec.role', 'set twice'],
    [`${HEAD}  role: Use for: bugs\n`, 'syntax/yaml', '6:9', 'put it in quotes'],
    [`${HEAD}  activation:\n    file_patterns: [*.ts]\n`, 'syntax/alias', '7:21 $.spec.activation.file_patterns[0]', 'quotes'],
    [`${HEAD}  extends:\n    - override: true\n`, 'schema/required', '7:7 $.spec.extends[0].role', 'has no `role`'],
    [`\uFEFF${HEAD.replace('v0.5', '5')}  role: a\n`, 'schema/pattern', '1:13 $.apiVersion', 'ossa/v0.5'],
    [`${HEAD}  role: a\n---\nkind: Agent\n`.replaceAll('\n', '\r\n'), 'document/unknown-kind', '8:7 $.kind', '`Agent`'],
    ['PK\0\0', 'document/unknown-kind', '1:1 $', 'binary data'],
    ['', 'document/unknown-kind', '1:1 $', 'empty'],
  ])('%j', (text, rule, place, words) => {
    const [problem, ...others] = problemsIn(text);
    expect([problem.rule, others]).toEqual([rule, []]);
    expect(`${problem.line}:${problem.column} ${problem.field}`).toContain(place);
    expect(problem.message).toContain(words);
  });

  it('holds JSON to JSON’s rules', () => {
    expect(problemsIn('{\n  "roleId": "a",\n}', 'a.json')).toMatchObject([
      { rule: 'syntax/json', line: 3 },
    ]);
  });

  it('fixes an unquoted colon, and only that', () => {
    const text = `${HEAD}  instructions:\n    constraints:\n      - Tests: write them first # why\n`;
    const [{ fix }] = problemsIn(text);
    expect(applyOperations({ text, syntax: 'yaml' }, fix.operations)).toBe(
      text.replace(/Tests.*first/, '"$&"'),
    );
  });

  it('lists 200 for a document, and counts the rest', () => {
    const problems = analyse(ossa('a', { tools: { allowed: Array(1000).fill(1) } })).problems();
    expect(problems).toHaveLength(201);
    expect(problems.at(-1).message).toContain('800 more problems');
  });
});

describe('references', () => {
  const dependent = ossa(
    'a',
    {},
    { mplp: { dependencies: [{ roleId: 'b', dependencyType: 'requires' }] } },
  );
  // prettier-ignore
  it.each([
    ['a missing parent', [extending('a', 'b')], ['extends/missing-parent']],
    ['a role that extends itself', [extending('a', 'a')], ['extends/cycle']],
    ['a cycle, but not its child', [extending('a', 'b'), extending('b', 'a'), extending('c', 'a')], ['extends/cycle', 'extends/cycle']],
    ['an MPLP parent', [extending('a', 'b'), mplp('b')], ['extends/wrong-kind']],
    ['requires, across kinds', [dependent, mplp('b', ['requires', 'a'])], Array(2).fill('dependency/requires-cycle')],
    ['supervising one’s superior', [mplp('a', ['supervises', 'b'], ['reports_to', 'b']), mplp('b')], Array(2).fill('dependency/command-cycle')],
    ['one reference from both ends', [mplp('a', ['supervises', 'b']), mplp('b', ['reports_to', 'a'])], []],
    ['collaborating both ways', [mplp('a', ['collaborates', 'b']), mplp('b', ['collaborates', 'a'])], []],
  ])('%s', (_name, roles, expected) => expect(rulesOf(analyse(...roles))).toEqual(expected));

  it('makes only a missing `requires` target an error', () => {
    const problems = analyse(mplp('a', ['requires', 'x'], ['reports_to', 'x'])).problems();
    expect(problems.map(({ severity }) => severity)).toEqual(['error', 'warning']);
  });

  it('reports a repeated name in both places', () => {
    const text = serialize(ossa('a'), 'yaml');
    expect(
      rulesOf(
        new Analysis(
          new Map([
            ['1.yaml', text],
            ['2.yaml', text],
          ]),
        ),
      ),
    ).toEqual(['name/repeated', 'name/repeated']);
  });

  it.each(['  tools: {denied: Bash}\n', '  tools: [\n'])(
    'blocks the children of a parent with %j',
    (spec) => {
      const analysis = new Analysis(
        new Map([['a.yaml', HEAD + spec], ...filesOf(extending('b', 'a'))]),
      );
      expect(analysis.blockers(analysis.named('b'))[0].file).toBe('a.yaml');
    },
  );
});

describe('limits', () => {
  const chain = (length) =>
    Array.from({ length }, (_, i) => (i ? extending(`r${i}`, `r${i - 1}`) : ossa('r0')));

  it('allows a chain of 200 roles, and no more', () => {
    expect(analyse(...chain(201)).problems()).toMatchObject([
      { rule: 'limit/extends-chain', file: 'r200.role.yaml' },
    ]);
  });

  it('resolves 30,000 keys of the user’s own through a parent', () => {
    const keys = (prefix) =>
      Object.fromEntries(Array.from({ length: 15_000 }, (_, i) => [`${prefix}${i}`, i]));
    const analysis = analyse(
      ossa('a', keys('a')),
      ossa('b', { extends: parents('a'), ...keys('b') }),
    );
    expect(Object.keys(flattened(analysis, 'b').spec)).toHaveLength(30_000);
  });

  it('resolves a ladder of diamonds', () => {
    const rungs = Array.from({ length: 60 }, (_, i) =>
      ['a', 'b'].map((side) => extending(`${side}${i + 1}`, `a${i}`, `b${i}`)),
    );
    const analysis = analyse(ossa('a0', { role: 'Top' }), ossa('b0'), ...rungs.flat());
    expect(flattened(analysis, 'a60').spec).toEqual({ role: 'Top' });
  });

  it('refuses the file that passes 20,000 documents, until there is room', () => {
    const analysis = new Analysis(
      new Map([['many.yaml', '--- 1\n'.repeat(20_000)], ...filesOf(ossa('a'))]),
    );
    expect(analysis.problems()[0]).toMatchObject({ rule: 'limit/workspace', file: 'a.role.yaml' });
    analysis.update([['many.yaml', undefined]]);
    expect([analysis.problems(), analysis.named('a').file]).toEqual([[], 'a.role.yaml']);
  });
});

function expectFreshResults(change) {
  const everything = (analysis) => [
    analysis.problems(),
    analysis
      .roles()
      .map((role) => [role.name, analysis.effective(role), analysis.supportOf(role.file)]),
  ];
  const property = fc.property(fc.array(change, { minLength: 6 }), (changes) => {
    const analysis = new Analysis();
    const files = new Map();
    for (const [path, text] of changes) {
      analysis.update([[path, text]]);
      if (text === undefined) files.delete(path);
      else files.set(path, text);
      expect(everything(analysis)).toEqual(everything(new Analysis(files)));
    }
  });
  fc.assert(property);
}

describe('updates', () => {
  it('reach only the edited role and its descendants', () => {
    const analysis = analyse(ossa('a'), extending('b', 'a'), extending('c', 'b'), ossa('d'));
    const touched = analysis.update(filesOf(ossa('b', { extends: parents('a'), role: 'New' })));
    expect([...touched]).toEqual(['b.role.yaml', 'c.role.yaml']);
  });

  it('give what a fresh analysis gives', () => {
    const name = fc.constantFrom('a', 'b', 'c', 'd');
    const role = fc
      .tuple(name, fc.array(name, { maxLength: 2 }), fc.subarray(['Read', 'Bash']))
      .map(([own, names, allowed]) =>
        serialize(ossa(own, { extends: parents(...names), tools: { allowed } }), 'yaml'),
      );
    const change = fc.tuple(
      fc.constantFrom('1.yaml', '2.yaml', '3.yaml', '4.yaml'),
      fc.oneof(role, role, fc.constantFrom(undefined, HEAD + '[')),
    );
    expectFreshResults(change);
  });

  it('follow the manifests that make a folder a plugin', () => {
    const agent = '---\nname: lead\ndescription: Leads\ntools: Read\n---\nLead.\n';
    const plugin = (name, agents) => JSON.stringify({ name, agents });
    const market = (source) =>
      JSON.stringify({ name: 'all', plugins: [{ name: 'listed', source }] });
    const changeOf = (path, ...texts) =>
      fc.tuple(fc.constant(path), fc.constantFrom(undefined, ...texts));

    expectFreshResults(
      fc.oneof(
        changeOf('kit/agents/lead.md', agent),
        changeOf('kit/agents/second.md', agent.replace('lead', 'second')),
        changeOf('kit/.claude-plugin/plugin.json', plugin('kit'), plugin('other', './elsewhere')),
        changeOf('.claude-plugin/marketplace.json', market('./kit'), market('./none')),
      ),
    );
  });
});
