import type { Finding } from '../document/problem';
import { findSecrets } from '../document/secrets';
import { isCollection, type Path, type Value } from '../document/value';
import type { DocumentRule } from './rule';

function check(value: Value, path: Path): Finding[] {
  if (isCollection(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      check(item, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  }
  // The key is part of the evidence: `API_KEY: …`.
  const [secret] = typeof value === 'string' ? findSecrets('', `${path.at(-1)}: ${value}`) : [];
  if (!secret) return [];
  const message = `This seems to hold ${secret.kind}, which would travel with every export and link. Use an environment variable instead.`;
  const lines = String(value).split(/\r\n?|\n/);
  const excerpt = lines.length > 1 ? lines[secret.line - 1]?.trim() : undefined;
  return [{ rule: 'secret/plain-text', severity: 'warning', path, message, excerpt }];
}

export const plainSecret: DocumentRule = (role) => check(role, []);
