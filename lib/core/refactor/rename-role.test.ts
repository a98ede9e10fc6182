import { expect, it } from 'vitest';
import { analyse, mplp, ossa, parents } from '@/lib/testing/roles';
import { renameRole } from './rename-role';

const namer = (name) =>
  ossa(
    'other',
    { role: 'Ask old.', extends: parents(name), tools: { denied: [`Agent(older, ${name})`] } },
    { copilot: { handoffs: [{ agent: name }] } },
  );

it('renames the role, its file and all that name it, but not prose', () => {
  const analysis = analyse(ossa('old'), namer('old'), mplp('lead', ['requires', 'old']));
  const { changes, id } = renameRole(analysis, 'old.role.yaml#0', 'new');
  analysis.update(changes);
  expect(id).toBe('new.role.yaml#0');
  expect(analysis.roles().map(({ parsed }) => parsed.value)).toEqual([
    mplp('lead', ['requires', 'new']),
    ossa('new'),
    namer('new'),
  ]);
});

it('refuses a taken name, and to leave a broken file behind', () => {
  const analysis = analyse(ossa('old'), ossa('taken'));
  expect(() => renameRole(analysis, 'old.role.yaml#0', 'taken')).toThrow('already');
  analysis.update([['broken.yaml', 'extends: [{role: old']]);
  expect(() => renameRole(analysis, 'old.role.yaml#0', 'new')).toThrow('`broken.yaml`');
});
