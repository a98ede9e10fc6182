import { spriteSchema, type Schema } from '@/schemas';
import type { Operation } from '../../document/edit/operation';
import type { Finding } from '../../document/problem';
import { isMap, type Path, type Value, type ValueMap } from '../../document/value';
import { nearest, quote } from '../../document/wording';
import { childSchema } from '../../schema/schema-at';

/** One thing that lenient reading did. Leaving the tests out is no edit: they stay in the file. */
interface Allowance {
  path: Path;
  message: string;
  operation?: Operation;
}

/** Deleting `protectd` would quietly unprotect a sprite, so the fix fixes a near miss instead. */
function strayField(map: ValueMap, schema: Schema, parent: Path, key: string): Allowance {
  const [path, message] = [[...parent, key], `${quote(key)} is not a field, and was left out.`];
  const meant = nearest(key, Object.keys(schema.properties ?? {}));
  if (meant === undefined || meant in map)
    return { path, message, operation: { type: 'remove', path } };
  const operation = { type: 'rename', path, key: meant } as const;
  return { path, message: `${message} The fix changes it to ${quote(meant)}.`, operation };
}

function relax(value: Value, schema: Schema | undefined, path: Path, done: Allowance[]): Value {
  if (typeof value === 'string' && schema?.title === 'Capability') {
    const capability = { name: value, description: value };
    const message = `${quote(value)} was read as a capability with that name and description.`;
    done.push({ path, message, operation: { type: 'set', path, value: capability } });
    return capability;
  }
  if (Array.isArray(value))
    return value.map((item, index) => relax(item, schema?.items, [...path, index], done));
  if (!isMap(value) || schema?.additionalProperties !== false) return value;

  const entries = Object.entries(value).flatMap(([key, item]): [string, Value][] => {
    const [child, childPath] = [childSchema(schema, key), [...path, key]];
    if (!child) {
      done.push(strayField(value, schema, path, key));
    } else if (key === 'tests' && schema.title === spriteSchema.title) {
      done.push({ path: childPath, message: '`tests` was left out of validation.' });
    } else {
      return [[key, relax(item, child, childPath, done)]];
    }
    return [];
  });
  return Object.fromEntries(entries);
}

/** An IRIS document as lenient validation sees it, with a note on each difference. */
export function readLeniently(
  written: Value,
  schema: Schema,
): { value: Value; findings: Finding[] } {
  const done: Allowance[] = [];
  const value = relax(written, schema, [], done);
  const operations = done.flatMap(({ operation }) => operation ?? []);
  const fix = { kind: 'edit', title: 'Write the lenient result', operations } as const;
  const findings = done.map(({ path, message, operation }): Finding => ({
    rule: 'iris/lenient',
    severity: operation?.type === 'rename' ? 'warning' : 'info',
    path,
    onKey: typeof path.at(-1) === 'string',
    message,
    fix: operation && fix,
  }));
  return { value, findings };
}
