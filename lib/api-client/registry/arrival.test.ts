import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { versioned } from '@/lib/testing/registry';
import { analyse } from '@/lib/testing/roles';
import { arrivalOf } from './arrival';

const lineage = [
  versioned('parent@1.0.0', { parents: ['base'] }),
  versioned('base@1.0.0', { parents: ['root'] }),
  versioned('root@1.0.0', { allowed: ['Read'] }),
];
const roles = lineage.map((role) => ({
  ...role.metadata,
  kind: 'ossa',
  syntax: 'yaml',
  text: stringify(role),
}));
const bundle = { name: 'parent', version: '1.0.0', pins: roles.slice(1), roles, notes: [] };

test('a role arrives with the ancestors that the workspace lacks', () => {
  expect(arrivalOf(analyse(), bundle)).toEqual({ roles, notes: [] });
});

test('an ancestor that the workspace has is kept, and named if it differs', () => {
  expect(arrivalOf(analyse(versioned('base@1.0.0')), bundle)).toEqual({
    roles: [roles[0]],
    notes: [expect.stringContaining('`base@1.0.0`. Yours differs')],
  });
});
