import { describe, expect, it } from 'vitest';
import { importFiles, markdown } from '@/lib/testing/imports';
import { analyse, filesOf, ossa, parents } from '@/lib/testing/roles';
import { Analysis } from '../../language/analysis';
import { compareRoles } from './compare';
import { Comparer } from './comparer';

const allowing = (...allowed) => ({ tools: { allowed } });
const cardOf = (name, before, after) =>
  compareRoles(analyse(...before), analyse(...after)).find((role) => role.name === name);
const comparing = (workspace, other) => {
  const comparer = new Comparer(workspace);
  comparer.setOther({ side: 'after', partial: true, ...other });
  return comparer;
};

describe('a renamed delegate', () => {
  it.each([
    [{ denied: ['Agent(b)'] }, { denied: ['Agent(b)'] }, true],
    [{ allowed: ['Agent(c)'] }, { allowed: ['Agent(c)'] }, true],
    [{ allowed: ['Agent(b)'] }, { allowed: ['Agent(b)'] }, false],
    [{ allowed: ['Agent(b, x)'] }, { allowed: ['Agent(c)'] }, false],
    [{ denied: ['Agent(b)'] }, { denied: ['Agent(c)'] }, false],
  ])('with %j, then %j, widens: %s', (before, after, expected) => {
    const card = cardOf(
      'a',
      [ossa('a', { tools: before }), ossa('b', allowing('Bash'))],
      [ossa('a', { tools: after }), ossa('c', allowing('Bash'))],
    );
    expect(card?.widened ?? false).toBe(expected);
  });
});

describe('a card', () => {
  it('lists a change of parents', () => {
    const bases = [ossa('x', allowing('Read')), ossa('y', allowing())];
    const [before, after] = ['x', 'y'].map((name) => [
      ...bases,
      ossa('a', { extends: parents(name) }),
    ]);
    expect(cardOf('a', before, after).changes.map(({ detail }) => detail)).toEqual([
      'Extends `y` instead of `x`.',
      'Loses `Read`.',
    ]);
  });

  it('says when a role gains its first parent, or loses its last', () => {
    const [alone, child] = [{}, { extends: parents('x') }].map((spec) => [
      ossa('x', allowing('Read')),
      ossa('a', spec),
    ]);
    expect(cardOf('a', alone, child).changes.map(({ detail }) => detail)).toContain(
      'Now extends `x`.',
    );
    expect(cardOf('a', child, alone).changes.map(({ detail }) => detail)).toContain(
      'No longer extends `x`.',
    );
  });

  it('names the parent that withholds a tool which the child lists', () => {
    const child = ossa('a', { extends: parents('base'), ...allowing('Read', 'Bash') });
    const wide = [ossa('base', allowing('Read', 'Bash')), child];
    const narrow = [ossa('base', allowing('Read')), child];
    expect(cardOf('a', wide, narrow).changes).toMatchObject([{ before: 'Bash', from: 'base' }]);
    expect(cardOf('a', narrow, wide).changes).toMatchObject([{ after: 'Bash', from: 'base' }]);
  });

  it('does not call a denial idle when the allow-list goes', () => {
    const after = ossa('a', { tools: { denied: ['Bash'] } });
    const { changes } = cardOf('a', [ossa('a', allowing('Read'))], [after]);
    expect(changes.at(-1).detail).toBe('Denies `Bash`.');
  });
});

describe('accepting', () => {
  it('tells what a new role gets beyond its card', () => {
    const files = filesOf(
      ossa('base', allowing('Read')),
      ossa('kid', { extends: parents('base') }),
    );
    const comparer = comparing(analyse(ossa('base', allowing('Read', 'Bash'))), { files });
    expect(comparer.settle(['kid'], 'accept').widenings).toEqual([
      { name: 'kid', detail: 'Gains `Bash`, unlike in the version that was reviewed.' },
    ]);
    expect(comparer.settle(['kid', 'base'], 'accept').widenings).toEqual([]);
  });

  it.each([true, false])('takes a parent’s rename whole (partial: %s)', (partial) => {
    const child = (name, parent) => ossa(name, { role: name, extends: parents(parent) });
    const workspace = analyse(ossa('old', allowing('Read')), child('a', 'old'), child('b', 'old'));
    const files = filesOf(ossa('new', allowing('Read')), child('a', 'new'));
    const { changes, widenings } = comparing(workspace, { files, partial }).settle(['a'], 'accept');
    workspace.update(changes);
    expect(workspace.roles().map(({ name }) => name)).toEqual(['a', 'b', 'new']);
    expect(workspace.named('b').parsed.value).toEqual(child('b', 'new'));
    expect(widenings).toEqual([]);
  });

  it('adds a copy beside its original', () => {
    const files = filesOf(ossa('copy', allowing('Read')));
    const { roles } = comparing(analyse(ossa('a', allowing('Read'))), { files }).compare();
    expect(roles).toMatchObject([{ name: 'copy', status: 'added' }]);
  });
});

describe('files compared with a workspace that has namesakes', () => {
  const collection = (folder, tools) => ({
    [`${folder}/.claude/agents/a.md`]: markdown(
      `name: a\ndescription: Acts\ntools: ${tools}`,
      folder,
    ),
    [`${folder}/.claude/agents/lead.md`]: markdown(
      'name: lead\ndescription: Leads\ntools: Read',
      folder,
    ),
  });
  const mapOf = (files) => new Map(Object.entries(files));
  const both = { ...collection('x', 'Bash'), ...collection('y', 'Read') };
  const compared = (files) => comparing(new Analysis(mapOf(both)), { files: mapOf(files) });

  it('show no change against the manifests that were imported from them', () => {
    const files = collection('y', 'Read');
    const imported = new Analysis(new Map(importFiles(files).changes));
    const { roles } = comparing(imported, { files: mapOf(files) }).compare();
    expect(roles.flatMap(({ changes }) => changes)).toEqual([]);
  });

  it('show no change if there is none', () => {
    expect(compared(collection('y', 'Read')).compare().roles).toEqual([]);
  });

  it('are changes of their own roles', () => {
    const comparer = compared(collection('y', 'Bash'));
    const { roles } = comparer.compare();
    expect(roles).toMatchObject([{ file: 'y/.claude/agents/a.md', widened: true }]);
    expect(comparer.settle([roles[0].key], 'accept').changes).toEqual([
      ['y/.claude/agents/a.md', expect.stringContaining('tools: Bash')],
    ]);
  });

  it('widen by a repair', () => {
    const [role] = compared(collection('y', 'Read\ntools: Read, Bash')).compare().roles;
    expect(role.changes).toContainEqual(
      expect.objectContaining({ widened: true, detail: expect.stringContaining('twice') }),
    );
  });
});
