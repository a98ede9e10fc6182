import type { Finding } from '../document/problem';
import { findSecrets } from '../document/secrets';
import { isCollection, withValue, type Path, type Value, type ValueMap } from '../document/value';
import type { DocumentKind } from '../kinds/kind';
import type { DocumentRule } from './rule';

const SECRET_NAME = /(key|secret|token|passw(or)?d|authorization)$/i;
const NO_SECRET =
  /[$<{%*]|\.\.\.|^[/~.]|example|your|xxx|change|placeholder|here|replace|dummy|test/i;
const VARIABLE_NAME = /^([A-Z]+|[A-Za-z]*_[A-Za-z_]*)$/;
const SHORTEST_SECRET = 8;

/** A variable, a header or an option that is named as a secret, and whose value is written out. */
function isNamedSecret(value: string, name: unknown, path: Path): boolean {
  const isSetting = /^(env|environment|(http_)?headers)$/.test(String(path.at(-2)));
  const isOption = typeof name === 'string' && name.startsWith('--');
  const isNamed = (isSetting || isOption) && SECRET_NAME.test(String(name));
  return (
    isNamed &&
    value.length >= SHORTEST_SECRET &&
    !NO_SECRET.test(value) &&
    !VARIABLE_NAME.test(value)
  );
}

/** `name` is the value's key, or in a list the entry before it. */
function check(value: Value, path: Path, name?: unknown): Finding[] {
  if (isCollection(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      Array.isArray(value)
        ? check(item, [...path, Number(key)], value[Number(key) - 1])
        : check(item, [...path, key], key),
    );
  }
  if (typeof value !== 'string') return [];
  const named = isNamedSecret(value, name, path)
    ? { kind: 'a key or password', line: 1 }
    : undefined;
  // The key is part of the evidence: `API_KEY: …`.
  const [secret = named] = findSecrets('', `${path.at(-1)}: ${value}`);
  if (!secret) return [];
  const message = `This seems to hold ${secret.kind}, which travels with every copy of the file. Use an environment variable instead.`;
  const lines = value.split(/\r\n?|\n/);
  const excerpt = lines.length > 1 ? lines[secret.line - 1]?.trim() : undefined;
  return [{ rule: 'secret/plain-text', severity: 'warning', path, message, excerpt }];
}

export const plainSecret: DocumentRule = (role) => check(role, []);

/** A skill's or a command's text is full of made-up keys, so only its settings are searched. */
export function secretsInItem(fields: ValueMap, { promptPath }: DocumentKind): Finding[] {
  return check(promptPath ? withValue(fields, promptPath, undefined) : fields, []);
}
