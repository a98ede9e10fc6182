import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { releaseText } from '@/lib/api-client/registry/releases';
import { versioned } from '@/lib/testing/registry';
import { mplp } from '@/lib/testing/roles';
import { DIALECTS } from '@/lib/testing/server';
import { openRegistry } from './testing/open-registry';
import { dependentsOf } from './references';

const verdicts = ({ roles }) =>
  Object.fromEntries(roles.map(({ name, status, faults }) => [name, faults[0]?.rule ?? status]));
const pulled = ({ roles }) => roles.map(releaseText);
const dependent = (name, ...references) => ({ ...mplp(name, ...references), version: '1.0.0' });

const base = versioned('base@1.0.0', { allowed: ['Read'] });
const widerBase = versioned('base@2.0.0', { allowed: ['Read', 'Bash'] });
const child = versioned('child@1.0.0', { parents: ['base'] });

describe.each(DIALECTS)('publishing on %s', (dialect) => {
  test('keeps text byte for byte, and takes the same values again', async () => {
    const registry = await openRegistry(dialect);
    const text = `\uFEFF---\n# Größe 🌱\n${stringify(base)}`.replaceAll('\n', '\r\n');
    expect(verdicts(await registry.publish(text))).toEqual({ base: 'new' });
    expect((await registry.publish(text)).roles).toMatchObject([
      { status: 'unchanged', notes: [] },
    ]);
    expect((await registry.publish(base)).roles[0].notes[0]).toContain('comments or layout');
    expect((await registry.pull('base')).roles[0].text).toBe(text);
  });

  test('says what a copy of an older version would undo, in a role and in its parent', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(base, child);
    await registry.publish(
      widerBase,
      versioned('child@2.0.0', { parents: ['base'], role: 'Newer.' }),
    );
    const { roles } = await registry.publish(
      base,
      versioned('child@1.0.0', { parents: ['base'], role: 'Mine.' }),
    );
    expect(roles[1].faults[1].message).toMatch(/`child@2.0.0` is newer than this copy.*`Newer.`/);
    expect(roles[1].notes).toEqual([expect.stringContaining('lack what `base@2.0.0` has changed')]);
  });

  test('refuses other content, and says that its children need new versions too', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(base, child);
    const report = await registry.publish(versioned('base@1.0.0'), child, versioned('x@1.0.0'));
    const taken = 'registry/version-taken';
    expect(verdicts(report)).toEqual({ base: taken, child: taken, x: 'new' });
    expect(report).toMatchObject({ published: false });
    expect(report.roles[0].suggestedVersion).toBe('1.1.0');
    expect(await registry.find()).toEqual(['base', 'child']);
  });

  test('pins ancestors, so the same text over a newer one is other content', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(base);
    await registry.publish(child);
    await registry.publish(widerBase);
    expect(pulled(await registry.pull('child'))).toEqual(['child@1.0.0', 'base@1.0.0']);
    expect(verdicts(await registry.publish(child))).toEqual({ child: 'registry/version-taken' });
    expect(verdicts(await registry.publish(child, base)).child).toBe('unchanged');

    const { roles } = await registry.publish(versioned('child@1.0.1', { parents: ['base'] }));
    expect(roles[0].widenings).toMatchObject([{ detail: 'Gains `Bash`. From `base`.' }]);
    const first = await registry.catalog.get({ name: 'base', version: '1.0.0' });
    expect((await dependentsOf(registry.database, first)).map(releaseText)).toEqual([
      'child@1.0.0',
    ]);
  });

  test('refuses a lineage with two versions of one role', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(base, child);
    const both = versioned('both@1.0.0', { parents: ['child', 'base'] });
    expect(verdicts(await registry.publish(widerBase, both)).both).toBe('registry/two-versions');
    const loop = versioned('base@3.0.0', { parents: ['child'] });
    expect(verdicts(await registry.publish(loop)).base).toBe('registry/two-versions');
    const apart = versioned('apart@1.0.0', { parents: ['child'] });
    expect((await registry.publish(widerBase, apart)).published).toBe(true);
  });

  test('puts releases before pre-releases, and reports a widening to both', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(versioned('a@1.9.0', { allowed: [] }));
    await registry.publish(versioned('a@1.10.0', { allowed: [] }));
    for (const release of ['a@2.0.0-rc.1', 'a@2.0.0']) {
      expect((await registry.pull('a')).version).toBe('1.10.0');
      const { roles } = await registry.publish(versioned(release));
      expect(roles).toMatchObject([{ previous: '1.10.0', widenings: { length: 1 } }]);
    }
    await registry.publish(versioned('a@1.10.1'));
    expect((await registry.pull('a')).version).toBe('2.0.0');
  });

  test.each([
    ['no version', versioned('a'), 'registry/version', '`metadata.version`'],
    ['a free-form version', { ...mplp('a'), version: 'v2' }, 'registry/version', '`version`'],
    ['a syntax error', 'kind: Role\nspec: [', expect.stringMatching(/^syntax/), ''],
    ['a missing parent', child, 'extends/missing-parent', 'nor in the registry'],
    [
      'a missing need',
      dependent('a', ['requires', 'b\0']),
      'dependency/missing-target',
      'requires',
    ],
    ['a NUL in its name', dependent('a\0'), 'registry/name', 'invisible'],
    ['a name of dots', dependent('..'), 'registry/name', 'name'],
    ['a NUL in its text', `# \0\n${stringify(base)}`, 'registry/not-text', 'Line 1'],
  ])('refuses all for a role with %s', async (_, role, rule, words) => {
    const registry = await openRegistry(dialect);
    const { roles } = await registry.publish(versioned('good@1.0.0'), role);
    expect(roles[1].faults[0]).toMatchObject({ rule, message: expect.stringContaining(words) });
    expect(await registry.find()).toEqual([]);
  });

  test('stores nothing if a write fails part of the way', async () => {
    const registry = await openRegistry(dialect);
    await sql`drop table role_ties`.execute(registry.database);
    await expect(registry.publish(base, child)).rejects.toThrow('role_ties');
    expect(await registry.catalog.history('base')).toEqual([]);
  });

  test('lets one of two rivals have a version', async () => {
    const registry = await openRegistry(dialect);
    const rivals = ['one', 'two'].map((role) => registry.publish(versioned('a@1.0.0', { role })));
    const results = (await Promise.all(rivals)).map((report) => verdicts(report).a);
    expect(results.sort()).toEqual(['new', 'registry/version-taken']);
  });

  test('finds a required role in the registry, pulls it, and refuses a cycle through it', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(versioned('a@1.0.0', { extensions: { mplp: { roleId: 'A 1' } } }));
    await registry.publish(dependent('b', ['requires', 'A 1'], ['collaborates', 'absent\0']));
    expect(pulled(await registry.pull('b'))).toEqual(['b@1.0.0', 'a@1.0.0']);
    const dependencies = [{ roleId: 'b', dependencyType: 'requires' }];
    const loop = versioned('a@2.0.0', { extensions: { mplp: { roleId: 'A 1', dependencies } } });
    expect(verdicts(await registry.publish(loop))).toEqual({ a: 'dependency/requires-cycle' });
  });

  test('leaves a required role out of a pull, and says so, if their ancestors disagree', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(base, child);
    const extensions = {
      mplp: { dependencies: [{ roleId: 'child', dependencyType: 'requires' }] },
    };
    await registry.publish(widerBase, versioned('boss@1.0.0', { parents: ['base'], extensions }));
    const bundle = await registry.pull('boss');
    expect(pulled(bundle)).toEqual(['boss@1.0.0', 'base@2.0.0']);
    expect(bundle.notes).toEqual([expect.stringContaining('`child`, which is left out')]);
  });

  test('refuses only the roles whose meaning a roster changes', async () => {
    const registry = await openRegistry(dialect);
    const roster = readFileSync('examples/identity/larkspur.roster.yaml', 'utf8');
    const as = (release, identity) => versioned(release, { extensions: { identity } });
    const report = await registry.publish(
      roster,
      as('scribe@1.0.0', { name: 'Scribe', traits: [] }),
      as('hasty@1.0.0', { traits: ['move-fast'] }),
      as('architect@1.0.0', { name: 'Architect', traits: ['cite-evidence'] }),
    );
    const needs = 'registry/needs-roster';
    expect(verdicts(report)).toEqual({
      larkspur: 'skipped',
      scribe: needs,
      hasty: needs,
      architect: 'new',
    });
  });

  test('takes only the chosen roles of a file, and a dry run finds their secrets', async () => {
    const registry = await openRegistry(dialect);
    const parts = [stringify(versioned('other')), stringify(base), stringify(child)];
    const file = `${parts.join('---\n')}# ghp_${'a1'.repeat(18)}\n`;
    const { secrets } = await registry.send([file], { roles: ['child'], dryRun: true });
    expect(secrets).toMatchObject([{ line: file.split('\n').length - 1, kind: 'a GitHub token' }]);
    expect(await registry.find()).toEqual([]);
    await registry.send([file], { roles: ['child'] });
    expect(await registry.find()).toEqual(['base', 'child']);
    expect((await registry.pull('base')).roles[0].text).toBe(parts[1]);
  });
});
