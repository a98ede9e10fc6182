import { expect, it, vi } from 'vitest';
import stored from './fixtures/made-links-v1.json';
import { madeLinks } from './made-links';

it('lists the links of format 1, and passes over a damaged record', () => {
  const entries = Object.entries({ ...stored, 'rolesmith.link.v1.x': '{' });
  const getItem = (key) => new Map(entries).get(key);
  vi.stubGlobal('localStorage', {
    length: entries.length,
    key: (index) => entries[index][0],
    getItem,
  });
  expect(madeLinks()).toMatchObject([{ name: 'team', revokeToken: 'token' }]);
});
