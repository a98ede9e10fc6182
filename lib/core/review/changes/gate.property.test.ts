import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../../language/analysis';
import { isLooser } from '../../permissions/policy';
import { can } from '../permissions/can';
import { compareRoles } from './compare';
import { compareItems } from './items/compare-items';

const COMMANDS = ['git *', 'git push *', '* --force', 'git * main', 'rm *', 'rm a', 'npm:*', '*'];
const PATHS = ['src/**', '**/*.env', '*.md', 'src/*/a.ts', 'docs', 'src/*.env'];
const CALLS = [
  ...[
    'git',
    'git push',
    'git push --force',
    'git merge main',
    'git push main',
    'rm a',
    'rm b --force',
    'npm ci',
    'make',
    'git log && rm a',
    'echo a > src/a.env',
    'cat docs/a.md',
  ].map((command) => `Bash(${command})`),
  ...[
    'src/a.ts',
    'src/b/a.ts',
    'src/a.env',
    'src/b/c/a.env',
    'a.md',
    'docs/a.md',
    'docs/b',
    'a',
    '../a',
  ].flatMap((path) => [`Write(${path})`, `Read(${path})`]),
  ...['WebFetch(https://example.com)', 'mcp__db__find', 'mcp__db__erase'],
];

const some = (items, maxLength = 3) => fc.uniqueArray(fc.constantFrom(...items), { maxLength });
const entries = some([
  ...COMMANDS.map((command) => `Bash(${command})`),
  ...PATHS.flatMap((path) => [`Edit(${path})`, `Read(${path})`]),
  'Bash',
  'Edit',
  'WebFetch',
  'mcp__db',
  'mcp__db__erase',
]);
const mode = fc.constantFrom(
  undefined,
  undefined,
  'plan',
  'dontAsk',
  'acceptEdits',
  'bypassPermissions',
);
const tools = fc.option(some(['Read', 'Write', 'Edit', 'Bash', 'WebFetch', 'mcp__db']), {
  nil: undefined,
});
const word = fc.constantFrom('allow', 'ask', 'deny');
const patterns = (keys) =>
  fc.oneof(word, fc.dictionary(fc.constantFrom(...keys), word, { maxKeys: 3 }));
const permission = fc.record(
  {
    '*': word,
    bash: patterns(COMMANDS),
    edit: patterns(PATHS),
    read: patterns(PATHS),
    'db_*': word,
    '*_erase': word,
  },
  { requiredKeys: [] },
);

const header = (fields) =>
  markdown(
    Object.entries({ name: 'a', description: 'Works', ...fields })
      .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${JSON.stringify(value)}`))
      .join('\n'),
  );

const SET_UPS = {
  'Claude Code': {
    parts: {
      allow: entries,
      ask: entries,
      deny: entries,
      defaultMode: mode,
      tools,
      disallowedTools: tools,
      permissionMode: mode,
    },
    files: ({ allow, ask, deny, defaultMode, ...own }) => ({
      '.claude/settings.json': JSON.stringify({ permissions: { allow, ask, deny, defaultMode } }),
      '.claude/agents/a.md': header(own),
    }),
  },
  OpenCode: {
    parts: { project: permission, own: permission },
    files: ({ project, own }) => ({
      'opencode.json': JSON.stringify({ permission: project }),
      '.opencode/agents/a.md': header({ permission: own }),
    }),
  },
};

it.each(Object.entries(SET_UPS))(
  'in %s, diff says so whenever a call moves towards allow',
  (_client, { parts, files }) => {
    // One part changes, so that no other widening can cover for a missed one.
    const change = fc.oneof(
      ...Object.entries(parts).map(([key, values]) => values.map((value) => ({ [key]: value }))),
    );
    let moves = 0;
    fc.assert(
      fc.property(fc.record(parts), change, (earlier, changed) => {
        const [before, after] = [earlier, { ...earlier, ...changed }].map(
          (state) => new Analysis(new Map(Object.entries(files(state)))),
        );
        const answerIn = (analysis, agent, call) => can(analysis, { agent, call }).answer;
        const moved = ['a', 'main'].flatMap((agent) =>
          CALLS.filter((call) =>
            isLooser(answerIn(after, agent, call), answerIn(before, agent, call)),
          ),
        );
        if (moved.length === 0) return;
        moves++;
        const isTold = [...compareRoles(before, after), ...compareItems(before, after)].some(
          ({ widened }) => widened,
        );
        expect(isTold, moved.join()).toBe(true);
      }),
      { seed: Number(process.env.SEED ?? 15), numRuns: Number(process.env.RUNS ?? 200) },
    );
    expect(moves).toBeGreaterThan(30);
  },
);
