import { expect, it } from 'vitest';
import { analyse } from '@/lib/testing/roles';
import { csvField, matrixCsv } from './csv';
import { matrixOf, role } from './testing/matrices';

it.each([
  ['plain', 'plain'],
  ['a,b', '"a,b"'],
  ['say "hi"\n', '"say ""hi""\n"'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@x', "'@x"],
  [' =1', "' =1"],
  ['\tx', `"'\tx"`],
  ['\rx', `"'\rx"`],
])('writes %j as %j', (text, field) => {
  expect(csvField(text)).toBe(field);
});

it('carries answers, states and origins', () => {
  const analysis = analyse(
    role('base', { allowed: ['Bash(git *)', '=cmd'], denied: ['Read'] }),
    role('kid', undefined, 'base'),
  );
  const csv = matrixCsv(matrixOf(analysis, { question: { ability: 'run' }, allTools: true }));
  const [header, , kid, end] = csv.split('\r\n').map((record) => record.split(','));
  expect(end).toEqual(['']);
  expect(Object.fromEntries(header.map((title, index) => [title, kid[index]]))).toMatchObject({
    Role: 'kid',
    File: 'kid.role.yaml',
    'Can run commands': 'Bash(git *)',
    Read: 'denied',
    'Read origin': 'base: Read denied',
    Bash: 'limited to Bash(git *)',
    'Edit origin': 'base: left out of the allow-list',
    "'=cmd": 'allowed',
  });
});
