import { expect, test } from 'vitest';
import { readSettings } from '../settings';
import { SESSION_SECONDS, sessionCookie, standingOf } from './access';

const EXPOSED = { ROLESMITH_ALLOWED_HOSTS: 'roles.test' };
const PUBLIC = { ROLESMITH_PUBLIC_REGISTRY: '1' };
const TOKEN = { ROLESMITH_TOKEN: 'right' };

test.each([
  [{}, {}, 'publish'],
  [EXPOSED, { bearer: 'any' }, 'none'],
  [{ ROLESMITH_LISTENS_ON: '0.0.0.0' }, {}, 'none'],
  [{ ...EXPOSED, ...PUBLIC }, {}, 'read'],
  [TOKEN, {}, 'none'],
  [TOKEN, { bearer: 'wrong', cookie: 'right' }, 'none'],
  [{ ...TOKEN, ...PUBLIC }, {}, 'read'],
  [{ ...TOKEN, ...EXPOSED }, { bearer: 'right' }, 'publish'],
])('with %j, %j gives the access %s', (env, credentials, access) => {
  expect(standingOf(readSettings(env), credentials).access).toBe(access);
});

test('a cookie lasts until it expires or the token changes, and cannot be prolonged', () => {
  const accessBy = (cookie, now) => standingOf(readSettings(TOKEN), { cookie }, now).access;
  const [cookie, end] = [sessionCookie('right', 0), SESSION_SECONDS * 1000];
  expect(accessBy(cookie, end - 1)).toBe('publish');
  expect(accessBy(cookie, end)).toBe('none');
  expect(accessBy(`9${cookie}`, end)).toBe('none');
  expect(accessBy(sessionCookie('former', 0), 1)).toBe('none');
});
