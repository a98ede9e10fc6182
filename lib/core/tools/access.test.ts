import { expect, it } from 'vitest';
import { abilityOf, accessTo } from './access';

it.each([
  [{}, 'unrestricted'],
  [{ allowed: ['*'] }, 'unrestricted'],
  [{ allowed: ['Bash'] }, 'allowed'],
  [{ allowed: ['Bash(git *)'] }, 'limited'],
  [{ denied: ['Bash(rm *)'] }, 'limited'],
  [{ allowed: ['Bash'], denied: ['Bash'] }, 'denied'],
  [{ allowed: ['Bash(git push *)'], denied: ['Bash(git *)'] }, 'unlisted'],
  [{ allowed: [] }, 'unlisted'],
  [{ allowed: ['Bash(git log), Write, Bash(ls)'] }, 'unlisted'],
])('%j gives Bash as %s', (limits, access) => {
  expect(accessTo(limits, 'Bash')).toBe(access);
});

it('counts a shell as a way to write and to reach the network', () => {
  const limits = { denied: ['Edit', 'Write', 'WebFetch', 'WebSearch', 'Bash(rm *)'] };
  expect(abilityOf(limits, 'write')).toEqual({ limited: false, through: ['Bash'] });
  expect(abilityOf(limits, 'network')).toEqual({ limited: false, through: ['Bash'] });
  expect(abilityOf({ allowed: ['Read', 'Bash(git *)'] }, 'write')).toEqual({
    limited: true,
    through: ['Bash(git *)'],
  });
  expect(abilityOf({ allowed: ['Read'] }, 'write')).toBeUndefined();
  expect(abilityOf({ allowed: ['PowerShell'] }, 'run').limited).toBe(false);
});
