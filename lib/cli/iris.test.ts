import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';

const EXAMPLES = resolve('examples/iris');
const scribe = readFileSync(`${EXAMPLES}/sol-scribe-1.sprite.yaml`, 'utf8');

it('validates leniently without touching the file, unless told to fix it', () => {
  const loose = `${scribe}colour: red\n`;
  const { run, read } = project({ 's.yaml': loose });
  expect(run('validate', '.').status).toBe(1);
  const lenient = run('validate', '.', '--lenient', '--format', 'json');
  expect(lenient.status).toBe(0);
  expect(lenient.json().errors).toContainEqual(
    expect.objectContaining({ rule: 'iris/lenient', field: '$.colour' }),
  );
  run('validate', '.', '--fix');
  expect(read('s.yaml')).toContain('colour');
  run('validate', '.', '--lenient', '--fix');
  expect(read('s.yaml')).toBe(scribe);
});

it('finds a chain’s sprites beside it', () => {
  expect(project().run('validate', `${EXAMPLES}/ship.chain.yaml`).status).toBe(0);
});

it('computes fingerprints with either algorithm', () => {
  const { run } = project({ 's.yaml': scribe });
  const [own] = run('fingerprint', '.', '--format', 'json').json().sprites;
  expect(scribe).toContain(own.hash);
  expect(run('fingerprint', '.', '--algorithm', 'sha256').stdout).toMatch(
    /^sha256:[\da-f]{64} {2}SOL-SCRIBE-1\n$/,
  );
});

it('imports sprites as roles, and accounts for councils and chains', () => {
  const { run, list } = project();
  const { files } = run('import', EXAMPLES, '--out', 'roles', '--format', 'json').json();
  expect(files.map(({ format, status }) => `${format} ${status}`)).toEqual([
    ...Array(2).fill('iris skipped'),
    ...Array(3).fill('iris imported'),
  ]);
  expect(list('roles')).toContain('sol-scribe-1.role.yaml');
  expect(run('validate', 'roles').status).toBe(0);
});

it('fixes only the files that it was given', () => {
  const edited = scribe.replace('plain words', 'verse');
  const chain = `name: c\nid: ${'0'.repeat(8)}-0000-0000-0000-000000000001\ntimeout: 1m\ngates: []\nsteps:\n  - {order: 0, action: write-notes, sprite_id: ${/^id: (.*)/m.exec(scribe)[1]}}\n`;
  const { run, read } = project({ 's.yaml': edited, 'c.yaml': chain });
  expect(run('validate', '--fix', 'c.yaml').stdout).toContain('iris/fingerprint-mismatch');
  expect(read('s.yaml')).toBe(edited);
});

it('exports councils and chains to IRIS, and says that other targets have none', () => {
  const { run, list } = project();
  const { stdout } = run('export', EXAMPLES, '--to', 'iris,claude-code', '--out', 'out');
  expect(list('out')).toEqual(
    expect.arrayContaining(['release-council.council.yaml', 'ship-a-release.chain.yaml']),
  );
  expect(stdout).toContain(
    '`Release council` is a council, and was left out: Claude Code has none.',
  );
  expect(run('validate', 'out').stdout).toContain('0 errors, 0 warnings');
});
