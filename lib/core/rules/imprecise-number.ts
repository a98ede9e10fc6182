import type { Finding } from '../document/problem';
import { isCollection, type Path, type Value } from '../document/value';
import type { DocumentRule } from './rule';

const MESSAGE =
  'This number has too many digits to be kept exactly, so an export or a fingerprint will have it rounded. Put it in quotes if it must stay as it is.';

function check(value: Value, path: Path): Finding[] {
  if (isCollection(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      typeof item === 'string'
        ? []
        : check(item, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  }
  const isRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded
    ? [{ rule: 'value/imprecise', severity: 'warning', path, message: MESSAGE }]
    : [];
}

export const impreciseNumber: DocumentRule = (value) => check(value, []);
