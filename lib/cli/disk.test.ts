import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readBytes } from './disk';

it('reads a file only if there is room for it', () => {
  const file = { path: 'package.json', named: true };
  const { length } = readBytes(file);
  expect(readBytes(file, length)).toHaveLength(length);
  expect(readBytes(file, length - 1)).toContain('limit of 256 MiB');
});

it.runIf(existsSync('/dev/zero'))('gives up on a stream that never ends', () => {
  expect(readBytes({ path: '/dev/zero', named: true }, 100_000)).toContain('limit of 256 MiB');
});
