import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, filesOf, mplp, ossa, parents } from '@/lib/testing/roles';
import { Analysis } from '../../language/analysis';
import { permits } from '../../tools/algebra';
import { compareRoles } from './compare';
import { Comparer } from './comparer';
import { diffMarkdown } from './diff-text';

const compare = (before, after) => compareRoles(analyse(...before), analyse(...after));
const changed = (before, after) => compare([ossa('a', ...before)], [ossa('a', ...after)])[0];
const server = (...args) => ({
  protocols: { mcp: { servers: [{ name: 's', transport: 'stdio', command: 'run', args }] } },
});

describe('widening', () => {
  it.each([
    [{ allowed: ['Read'] }, { allowed: ['Read', 'Bash'] }, true],
    [{ allowed: ['Read'] }, {}, true],
    [{ allowed: [] }, {}, true],
    [{ allowed: ['Bash(git *)'] }, { allowed: ['Bash'] }, true],
    [{ allowed: ['Agent(x)'] }, { allowed: ['Agent(x, y)'] }, true],
    [{ denied: ['Bash'] }, {}, true],
    [{ denied: ['Bash'] }, { denied: ['Bash(rm *)'] }, true],
    [{ denied: ['Bash'] }, { allowed: ['Read'] }, false],
    [{ denied: ['Bash(rm *)'] }, { denied: ['Bash'] }, false],
    [{ allowed: ['Bash'] }, { allowed: ['Bash(git *)'] }, false],
    [{ allowed: ['Read'] }, { allowed: ['Read', 'Bash'], denied: ['Bash'] }, false],
    [{}, { allowed: ['*'] }, false],
  ])('from %j to %j is %s', (before, after, widened) => {
    expect(changed([{ tools: before }], [{ tools: after }]).widened).toBe(widened);
  });

  it('is reported whenever a role can use a call that it could not', () => {
    const calls = [
      'Read',
      'Bash(git log)',
      'Bash(rm x)',
      'Bash(ls)',
      'mcp__s__a',
      'mcp__s__b',
      'Other',
    ];
    const entry = fc.constantFrom(
      'Read',
      'Bash',
      'Bash(git *)',
      'Bash(rm *)',
      'mcp__s__*',
      'mcp__s__a',
      '*',
    );
    const list = fc.uniqueArray(entry, { maxLength: 3 });
    const limits = fc.record({ allowed: list, denied: list }, { requiredKeys: [] });
    const property = fc.property(limits, limits, (before, after) => {
      const gains = calls.some((call) => permits(after, call) && !permits(before, call));
      const role = changed([{ tools: { ...before } }], [{ tools: { ...after } }]);
      if (gains) expect(role.widened).toBe(true);
    });
    fc.assert(property, { numRuns: 400 });
  });

  it.each([
    [[{}], [{ hooks: { post_save: 'x' } }], true],
    [[{ hooks: { post_save: 'x' } }], [{ hooks: { post_save: 'y' } }], true],
    [[{ hooks: { post_save: 'x' } }], [{}], false],
    [[{}], [server()], true],
    [[server('--read-only')], [server()], true],
    [[server()], [{}], false],
    [[{}], [{}, { 'claude-code': { permissionMode: 'bypassPermissions' } }], true],
    [[{}, { 'claude-code': { permissionMode: 'plan' } }], [{}], true],
    [[{}], [{}, { 'claude-code': { permissionMode: 'plan' } }], false],
    [[{}], [{}, { 'claude-code': { memory: 'user' } }], true],
    [[{}], [{}, { 'claude-code': { mcpServers: [{ s: { url: 'x' } }] } }], true],
    [[{}, { opencode: { permission: { bash: 'ask' } } }], [{}], true],
    [
      [{}, { codex: { sandbox_mode: 'workspace-write' } }],
      [{}, { codex: { sandbox_mode: 'danger-full-access' } }],
      true,
    ],
    [[{}, { rolesmith: { abstract: true } }], [{}], true],
    [[{}], [{ role: 'New words' }, { 'claude-code': { model: 'opus' } }], false],
    [[{}], [{ extends: parents('nobody') }], true],
  ])('from %j to %j is %s', (before, after, widened) => {
    expect(changed(before, after).widened).toBe(widened);
  });

  it('counts a new agent with tools, and not a renamed one', () => {
    const spec = { tools: { allowed: ['Read'] } };
    expect(compare([], [ossa('a', spec)])).toMatchObject([{ status: 'added', widened: true }]);
    expect(compare([], [ossa('a', { tools: { allowed: [] } })])[0].widened).toBe(false);
    expect(compare([ossa('a', spec)], [ossa('b', spec)])).toMatchObject([
      { name: 'b', status: 'changed', widened: false },
    ]);
    expect(compare([mplp('a')], [])).toMatchObject([{ status: 'removed', widened: false }]);
  });
});

it('lists a parent’s line under every descendant that it reaches, widenings first', () => {
  const family = [
    ossa('closed', { extends: parents('base'), tools: { allowed: ['Read'] } }),
    ossa('child', { extends: parents('base') }),
    ossa('grandchild', { extends: parents('child') }),
    ossa('stranger'),
  ];
  const roles = compare(
    [ossa('base', { tools: { denied: ['Bash'] } }), ...family],
    [ossa('base'), ...family],
  );
  expect(roles.map(({ name, widened, changes }) => [name, widened, changes[0].from])).toEqual([
    ['base', true, undefined],
    ['child', true, 'base'],
    ['grandchild', true, 'base'],
    ['closed', false, 'base'],
  ]);
});

it('keeps users’ text from becoming Markdown', () => {
  const hook = `a\n\n# @team <img src=x> \`b\` ${'c'.repeat(60)}`;
  const roles = compare([ossa('a')], [ossa('a', { hooks: { post_save: hook } })]);
  const block = diffMarkdown(roles, [])
    .slice(-5)
    .map((line) => line.slice(4));
  expect(block).toEqual(['```diff', ...hook.split('\n').map((line) => `+${line}`), '```']);
  expect(diffMarkdown([], ['<b>@x'])).toContain('- \\<b\\>\\@x');
});

describe('accepting a role', () => {
  const accept = (own, files, names) => {
    const workspace = new Analysis(new Map(own));
    const comparer = new Comparer(workspace);
    comparer.setOther({ files, side: 'after', partial: true });
    const settlement = comparer.settle(names, 'accept');
    workspace.update(settlement.changes);
    return { ...settlement, workspace, left: comparer.compare().roles };
  };
  const text = (role) => [...filesOf(role).values()][0];

  it('replaces it within a file of several, and leaves the other bytes alone', () => {
    const [first, last] = [`# first\n${text(ossa('a'))}`, `---\n# last\n${text(ossa('c'))}`];
    const proposed = ossa('b', { role: 'New' });
    const own = [['team.yaml', `${first}---\n${text(ossa('b'))}${last}`]];
    const { workspace, left } = accept(own, filesOf(proposed), ['b']);
    expect(workspace.text('team.yaml')).toBe(`${first}---\n${text(proposed)}${last}`);
    expect(left).toEqual([]);
  });

  it.each([0, 1])('replaces role %i of a JSON list with one in YAML or JSON', (index) => {
    const own = [['team.json', JSON.stringify([ossa('a'), ossa('b')], null, 2)]];
    const proposed = ossa('ab'[index], { role: 'New' });
    for (const files of [filesOf(proposed), new Map([['x.json', JSON.stringify(proposed)]])]) {
      const { workspace } = accept(own, files, ['ab'[index]]);
      expect(workspace.problems()).toEqual([]);
      expect(workspace.roles()).toHaveLength(2);
      expect(workspace.named('ab'[index]).parsed.value).toEqual(proposed);
    }
  });

  it('brings a new parent along, and says when it widens without the rest of the change', () => {
    const denial = { tools: { denied: ['Bash'] } };
    const child = ossa('child', { extends: parents('base') });
    const proposal = filesOf(ossa('base', denial), child);
    const alone = accept(filesOf(ossa('child', denial)), proposal, ['child']);
    expect([alone.left, alone.widenings]).toEqual([[], []]);
    const { widenings } = accept(filesOf(ossa('base'), ossa('child', denial)), proposal, ['child']);
    expect(widenings).toEqual([{ name: 'child', detail: 'The denial of `Bash` is lifted.' }]);
  });
});
