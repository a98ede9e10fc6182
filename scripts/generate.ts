// Writes the types and validators that come from the schemas, and bundles the sample team.
// Validators are compiled ahead of time because Ajv uses `eval`, which the page's CSP forbids.
//   --keep-types  leaves the committed types alone, as a build does
//   --check       writes nothing, and fails if anything is stale
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import * as schemas from '../schemas';
import { clientExtensions, clientSchemas, itemSchemas } from './client-schemas';

type Output = [path: string, text: string];

const SCHEMAS: [fileName: string, typeName: string, schema: schemas.Schema][] = [
  ['ossa-role', 'OssaRole', schemas.extendedOssaRoleSchema],
  ['mplp-role', 'MplpRole', schemas.mplpRoleSchema],
  ['sprite', 'Sprite', schemas.spriteSchema],
  ['council', 'Council', schemas.councilSchema],
  ['chain', 'Chain', schemas.chainSchema],
  ['roster', 'Roster', schemas.rosterSchema],
  ['configuration', 'Configuration', schemas.configurationSchema],
];

const VALIDATOR_TYPES = `import type { ErrorObject } from 'ajv';
declare const validate: { (value: unknown): boolean; errors?: ErrorObject[] | null };
export = validate;
`;

function compilerOf(Compiler: typeof Ajv | typeof Ajv2020): Ajv | Ajv2020 {
  const ajv = new Compiler({
    allErrors: true,
    strictTypes: false,
    messages: false,
    code: { source: true },
  });
  ajv.addVocabulary(['x-widget', 'x-type', 'x-pattern-hint', 'x-spelling', 'x-setting']);
  addFormats(ajv);
  return ajv;
}

function validatorSource(schema: schemas.Schema): string {
  const ajv = compilerOf(schema.$schema?.includes('draft-07') ? Ajv : Ajv2020);
  return standaloneCode(ajv, ajv.compile(schema));
}

/** Titles would each become a type of their own, and help texts a comment. */
function withoutWords(schema: schemas.Schema): JSONSchema {
  const text = JSON.stringify(schema, (key: string, value: unknown) =>
    (key === 'title' || key === 'description') && typeof value === 'string' ? undefined : value,
  );
  return JSON.parse(text) as JSONSchema;
}

async function types(): Promise<Output[]> {
  const options = {
    additionalProperties: false,
    bannerComment: '// Written by `npm run generate`.',
  };
  const compiled = SCHEMAS.map(async ([fileName, typeName, schema]): Promise<Output> => [
    `schemas/generated/${fileName}.ts`,
    await compile(withoutWords(schema), typeName, options),
  ]);
  return Promise.all(compiled);
}

function validators(): Output[] {
  const all = [
    ...SCHEMAS.map(([fileName, , schema]) => ({ fileName, schema })),
    ...clientSchemas().map(({ client, name, schema }) => ({
      fileName: `${client}-${name}`,
      schema,
    })),
  ];
  return all.flatMap(({ fileName, schema }): Output[] => [
    [`schemas/generated/validate-${fileName}.cjs`, validatorSource(schema)],
    [`schemas/generated/validate-${fileName}.d.cts`, VALIDATOR_TYPES],
  ]);
}

/** One module for each client, with a validator for each of its item schemas. */
async function itemValidators(): Promise<Output[]> {
  return (await itemSchemas()).flatMap(([client, named]): Output[] => {
    const ajv = compilerOf(Ajv);
    const names = Object.keys(named);
    for (const [name, schema] of Object.entries(named)) ajv.addSchema(withoutWords(schema), name);
    const source = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
    const keys = names.map((name) => `'${name}'`).join(' | ');
    const declaration = VALIDATOR_TYPES.replace(/: (\{.*\});/, `: Record<${keys}, $1>;`);
    return [
      [`schemas/generated/validate-${client}-items.cjs`, source],
      [`schemas/generated/validate-${client}-items.d.cts`, declaration],
    ];
  });
}

/** The types are made from this too, so after a change of it they take a second run. */
function extensions(): Output {
  return [
    'schemas/generated/client-extensions.json',
    `${JSON.stringify(clientExtensions(), null, 2)}\n`,
  ];
}

function sampleTeam(): Output {
  const folder = 'examples/team';
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  return ['lib/session/generated/sample-team.json', JSON.stringify(Object.fromEntries(files))];
}

const outputs = [
  ...(process.argv.includes('--keep-types') ? [] : [extensions(), ...(await types())]),
  ...validators(),
  ...(await itemValidators()),
  sampleTeam(),
];
const stale = outputs.filter(
  ([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text,
);

for (const [path, text] of stale) {
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
