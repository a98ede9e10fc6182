import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readUpTo } from './disk';

it('reads a file only if there is room for it', () => {
  const { length } = readUpTo('package.json');
  expect(readUpTo('package.json', length)).toHaveLength(length);
  expect(() => readUpTo('package.json', length - 1)).toThrow('limit of 256 MiB');
});

it.runIf(existsSync('/dev/zero'))('gives up on a stream that never ends', () => {
  expect(() => readUpTo('/dev/zero', 100_000)).toThrow('limit of 256 MiB');
});
