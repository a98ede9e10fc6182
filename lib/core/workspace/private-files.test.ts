import { expect, it } from 'vitest';
import { collectShared } from '@/lib/links/collect';
import { hookGroup, json, repository, SET_UP } from '@/lib/testing/set-ups';
import { targetsNamed } from '../clients/targets';
import { exportToTargets } from '../export/export-targets';
import { listItems } from './list-items';

const { analysis, problems } = repository({
  ...SET_UP,
  '.gitignore': '*.local.*\n',
  'CLAUDE.local.md': 'MINE @notes/mine.md\n',
  'notes/mine.md': 'MINE\n',
  '.claude/settings.local.json': json({
    env: { NOTE: 'MINE', GITHUB_TOKEN: `ghp_${'a1'.repeat(18)}` },
    hooks: { Stop: [hookGroup('say MINE')] },
  }),
});

it('counts private files though git ignores them, and lets them hold a secret', () => {
  const items = listItems(analysis, analysis.documents()).filter((item) => item.private);
  expect(items.map(({ name }) => name)).toEqual([
    '.claude/settings.local.json',
    'Stop: say MINE',
    'CLAUDE.local.md',
  ]);
  expect(problems).toEqual([]);
});

it('shares them with a yes', () => {
  const { shared, privateFiles } = collectShared(analysis, {
    scope: 'workspace',
    name: 'Team',
    withPrivate: true,
  });
  expect(privateFiles.toSorted()).toEqual([
    '.claude/settings.local.json',
    'CLAUDE.local.md',
    'notes/mine.md',
  ]);
  expect(shared.files.map(([path]) => path)).toEqual(expect.arrayContaining(privateFiles));
});

it('neither shares nor exports them, nor what they import', () => {
  const shared = collectShared(analysis, { scope: 'workspace', name: 'Team' });
  const exported = exportToTargets(
    analysis,
    analysis.roles(),
    targetsNamed(['claude-code', 'codex']),
  );
  for (const result of [shared, exported]) {
    const text = JSON.stringify(result, (_, value) => (value instanceof Map ? [...value] : value));
    expect(text).toContain('when done');
    expect(text).not.toContain('MINE');
  }
});
