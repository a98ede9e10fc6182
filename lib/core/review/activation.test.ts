import { expect, it } from 'vitest';
import { analyse, ossa, parents } from '@/lib/testing/roles';
import { activations } from './activation';

const analysis = analyse(
  ossa(
    'base',
    { activation: { file_patterns: ['*.sql', 'web/**/*.{ts,tsx}'] } },
    { rolesmith: { abstract: true } },
  ),
  ossa('files', { extends: parents('base') }),
  ossa('guarded', { activation: { command: '/role ops', env: { STAGE: 'live' } } }),
  ossa('ambient', { activation: { env: { CI: '1' } } }),
  ossa('steep', { activation: { file_patterns: [`${'*a'.repeat(30)}b`] } }),
);
const judged = (situation) => activations(analysis, { files: [], env: {}, ...situation });

it.each([
  [{}, []],
  [{ files: ['db/a.sql'] }, ['files']],
  [{ files: ['.\\web\\ui\\a.tsx'] }, ['files']],
  [{ files: ['api/web/a.ts', 'a'.repeat(200)] }, []],
  [{ command: '/role ops' }, []],
  [{ env: { STAGE: 'live' } }, []],
  [{ command: 'role  ops', env: { STAGE: 'live', CI: '1' } }, ['ambient', 'guarded']],
])('%j activates %j', (situation, names) => {
  expect(judged(situation).flatMap(({ name, active }) => (active ? name : []))).toEqual(names);
});

it('says what is still needed', () => {
  expect(judged({ command: '/role ops' }).find(({ name }) => name === 'guarded').reason).toContain(
    'also needs `STAGE=live`',
  );
});

it('names the limit that a pattern is over', () => {
  const file = 'a'.repeat(501);
  const long = analyse(ossa('long', { activation: { file_patterns: [file] } }));
  expect(activations(long, { files: [file], env: {} })).toEqual([
    { name: 'long', active: false, reason: expect.stringContaining('over 500 characters') },
  ]);
});
