import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { REFERENCE } from '@/lib/testing/reference';
import { mplpRoleSchema, ossaRoleSchema } from '@/schemas';
import { KINDS } from './kinds';

// prettier-ignore
const TEXTS = [
  '', 'a', 'a-1', 'A', '1a', 'a_b', 'a\n', 'Role', 'role', 'ossa/v0.5', 'ossa/v1', 'ossa/v1-rc.1', 'ossa/v', 'ossa/0.5',
  '1.0.0', '1.0', '1.0.0-rc.1', '1.0.0+b', 'v1.0.0', 'https://a.example/b', 'not a url', '/path',
  '2026-01-01T00:00:00Z', '2026-01-01', '2026-13-01T00:00:00Z',
];
const JUNK = [null, true, 0, 1, 10, 11, 1.5, [], ['a'], [1], {}, { a: 'b' }, { a: 1 }, ...TEXTS];

/** Documents shaped by `schema`, with now and then a field left out, added or spoilt. */
function nearlyValid(schema, root, accepts) {
  const own = schema.$ref ? root.definitions[schema.$ref.split('/').pop()] : schema;
  const child = (inner) => nearlyValid(inner, root, accepts);
  const rarely = (usual, odd) =>
    fc.oneof({ arbitrary: usual, weight: 60 }, { arbitrary: odd, weight: 1 });

  let usual;
  if (own.properties) {
    const fields = Object.entries(own.properties).map(([key, inner]) => [key, child(inner)]);
    const model = { ...Object.fromEntries(fields), extra: fc.constantFrom(...JUNK) };
    const record = (requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
    usual = rarely(record(own.required ?? []), record([]));
  } else if (own.items) {
    usual = fc.array(child(own.items), { maxLength: 2 });
  } else {
    usual = fc.constantFrom(...(own.enum ?? JUNK.filter(accepts(own))));
  }
  return rarely(usual, fc.constantFrom(...JUNK));
}

const ANNOTATIONS = /^(\$id|\$ref|definitions|version|title|description|examples|x-.*)$/;

/** A schema's constraints alone, with references followed. */
function constraintsOf(schema, root = schema) {
  if (schema.$ref) return constraintsOf(root.definitions[schema.$ref.split('/').pop()], root);
  const inner = (child) => constraintsOf(child, root);
  const entries = Object.entries(schema)
    .filter(
      ([key, value]) =>
        !ANNOTATIONS.test(key) && !(key === 'additionalProperties' && value === true),
    )
    .map(([key, value]) => {
      if (key === 'items' || key === 'additionalProperties') return [key, inner(value)];
      if (key !== 'properties') return [key, value];
      return [
        key,
        Object.fromEntries(Object.entries(value).map(([name, child]) => [name, inner(child)])),
      ];
    });
  return Object.fromEntries(entries);
}

const PAIRS = [
  { kind: KINDS.ossa, ours: ossaRoleSchema, file: 'ossa/role.schema.json', Compiler: Ajv },
  {
    kind: KINDS.mplp,
    ours: mplpRoleSchema,
    file: 'mplp/early/Role.schema.json',
    Compiler: Ajv2020,
  },
].map((pair) => ({
  ...pair,
  published: JSON.parse(readFileSync(join(REFERENCE, 'spec/upstream', pair.file), 'utf8')),
}));

it.each(PAIRS)(
  '$file: our validator accepts and rejects the same documents',
  ({ kind, ours, published, Compiler }) => {
    const ajv = addFormats(new Compiler({ strict: false }));
    const theirs = ajv.compile(published);
    const accepts = (leaf) => (value) => ajv.validate(leaf, value);
    const verdicts = { true: 0, false: 0 };

    // From both schemas, so that a field which only one of them has is still tried.
    const documents = fc.oneof(
      nearlyValid(published, published, accepts),
      nearlyValid(ours, ours, accepts),
    );
    const agrees = fc.property(documents, (document) => {
      const verdict = theirs(document);
      verdicts[verdict]++;
      expect(kind.validate(document).length === 0).toBe(verdict);
    });
    fc.assert(agrees, { numRuns: 10_000 });
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000);
  },
);

it.each(PAIRS)('$file: our schema states the same constraints', ({ ours, published }) => {
  expect(constraintsOf(ours)).toEqual(constraintsOf(published));
});
