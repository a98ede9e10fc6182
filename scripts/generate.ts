// Writes the types and validators that come from the schemas, and bundles the sample team.
// Validators are compiled ahead of time because Ajv uses `eval`, which the page's CSP forbids.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { extendedOssaRoleSchema, mplpRoleSchema, type Schema } from '../schemas';

const OUTPUT = new URL('../schemas/generated/', import.meta.url);

const VALIDATOR_TYPES = `import type { ErrorObject } from 'ajv';
declare const validate: { (value: unknown): boolean; errors?: ErrorObject[] | null };
export = validate;
`;

function validatorSource(schema: Schema): string {
  const Compiler = schema.$schema?.includes('2020-12') ? Ajv2020 : Ajv;
  const ajv = new Compiler({
    allErrors: true,
    strictTypes: false,
    messages: false,
    code: { source: true },
  });
  ajv.addVocabulary(['x-widget', 'x-type', 'x-pattern-hint']);
  addFormats(ajv);
  return standaloneCode(ajv, ajv.compile(schema));
}

/** Titles are form labels; left in, each would become a type of its own. */
function withoutTitles(schema: Schema): JSONSchema {
  const text = JSON.stringify(schema, (key: string, value: unknown) =>
    key === 'title' && typeof value === 'string' ? undefined : value,
  );
  return JSON.parse(text) as JSONSchema;
}

async function generate(fileName: string, typeName: string, schema: Schema): Promise<void> {
  const types = await compile(withoutTitles(schema), typeName, { additionalProperties: false });
  writeFileSync(new URL(`${fileName}.ts`, OUTPUT), types);
  writeFileSync(new URL(`validate-${fileName}.cjs`, OUTPUT), validatorSource(schema));
  writeFileSync(new URL(`validate-${fileName}.d.cts`, OUTPUT), VALIDATOR_TYPES);
}

function bundleSampleTeam(): void {
  const folder = new URL('../examples/team/', import.meta.url);
  const output = new URL('../lib/store/generated/', import.meta.url);
  const files = readdirSync(folder).map((name) => [
    name,
    readFileSync(new URL(name, folder), 'utf8'),
  ]);
  mkdirSync(output, { recursive: true });
  writeFileSync(new URL('sample-team.json', output), JSON.stringify(Object.fromEntries(files)));
}

bundleSampleTeam();
mkdirSync(OUTPUT, { recursive: true });
await generate('ossa-role', 'OssaRole', extendedOssaRoleSchema);
await generate('mplp-role', 'MplpRole', mplpRoleSchema);
