import { expect, it } from 'vitest';
import { findSecrets, withoutSecrets } from './secrets';

const LONG = 'a1B2'.repeat(12);

it.each([
  [`"token": "ghp_${LONG}",`, '"token": "SECRET_LEFT_OUT",'],
  [`Authorization: Bearer ${LONG}.${LONG}== now`, 'Authorization: Bearer SECRET_LEFT_OUT now'],
  [`API_KEY=${LONG}`, 'API_KEY=SECRET_LEFT_OUT'],
  ['postgres://me:hunter22!@db.test/a', 'postgres://me:SECRET_LEFT_OUT@db.test/a'],
  [
    `a\n-----BEGIN RSA PRIVATE KEY-----\n${LONG}\n-----END RSA PRIVATE KEY-----\nb`,
    'a\nSECRET_LEFT_OUT\nb',
  ],
  [`-----BEGIN PRIVATE KEY-----\n${LONG}\n${LONG}\nThe rest.`, 'SECRET_LEFT_OUT\nThe rest.'],
])('leaves the whole secret out of %j', (text, masked) => {
  expect(findSecrets('', text)).not.toEqual([]);
  expect(withoutSecrets(text)).toBe(masked);
  expect(findSecrets('', masked)).toEqual([]);
});

it('leaves other text as it is', () => {
  const text = 'key: your_key_goes_here_1234567890\nSee https://a.test/b.';
  expect(withoutSecrets(text)).toBe(text);
});
