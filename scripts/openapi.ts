// Writes schemas/openapi.json from the routes. `--check` writes nothing, and fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import type { $ZodType } from 'zod/v4/core';
import {
  outcomeSchema,
  releaseSchema,
  reportSchema,
  statusSchema,
} from '@/lib/api-client/registry/answers';
import { cardSchema, problemSchema, refusalSchema } from '@/lib/server/api/answer-schemas';
import { api } from '@/lib/server/api/api';
import type { Answer, Content, Described, Operation } from '@/lib/server/api/operation';
import { filesSchema } from '@/lib/server/api/requests';
import { SESSION_COOKIE } from '@/lib/server/registry/access';

const FILE = 'schemas/openapi.json';

/** Generated clients name their types after these. */
const NAMED: Record<string, $ZodType> = {
  Files: filesSchema,
  Problem: problemSchema,
  Refusal: refusalSchema,
  Release: releaseSchema,
  Card: cardSchema,
  PublishReport: reportSchema,
  Outcome: outcomeSchema,
  RegistryStatus: statusSchema,
};
for (const [id, schema] of Object.entries(NAMED)) z.globalRegistry.add(schema, { id });

const SECURITY = {
  registry: [{ registryToken: [] }, { registrySession: [] }, {}],
  revoke: [{ revokeToken: [] }],
};

const SECURITY_SCHEMES = {
  revokeToken: { type: 'http', scheme: 'bearer' },
  registryToken: { type: 'http', scheme: 'bearer', description: 'The server’s `ROLESMITH_TOKEN`.' },
  registrySession: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
};

const OTHER_REFUSAL =
  'Another refusal: 400 `malformed-request`, 403 `host-not-allowed` or `origin-not-allowed`, 413 `body-too-large` or `too-much-work`, 429 `too-many-requests`, 503 `server-busy`, `database-unavailable` or `database-too-new`.';

const definitions: Record<string, unknown> = {};

/** Leaves out the bounds that Zod gives every whole number. */
function override({ jsonSchema }: { jsonSchema: z.core.JSONSchema.JSONSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** As input, since an answer may gain keys and Zod would forbid them in an output. */
function jsonSchemaOf(schema: $ZodType): z.core.JSONSchema.JSONSchema {
  // Only within another schema does a named one become a reference.
  const { properties, $defs } = z.toJSONSchema(z.object({ schema }), { io: 'input', override });
  Object.assign(definitions, $defs);
  return properties?.schema as z.core.JSONSchema.JSONSchema;
}

function contentOf(content: Content): object {
  return content === 'bytes'
    ? { 'application/octet-stream': {} }
    : { 'application/json': { schema: jsonSchemaOf(content) } };
}

function responseOf([description, content]: Answer, isRefusal: boolean): object {
  const given = content ?? (isRefusal ? refusalSchema : undefined);
  return { description, content: given && contentOf(given) };
}

function parametersOf(path: string, { query }: Operation): object[] {
  const inPath = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const fields = Object.entries((query && jsonSchemaOf(query).properties) ?? {});
  return [...inPath, ...fields.map(([name, schema]) => ({ name, in: 'query', schema }))];
}

function entryOf(path: string, operation: Operation): object {
  const { id, summary, security, body, form, answers } = operation;
  const asForm = form && { 'application/x-www-form-urlencoded': { schema: jsonSchemaOf(form) } };
  const responses = Object.entries(answers).map(
    ([status, answer]) => [status, responseOf(answer, Number(status) >= 400)] as const,
  );
  return {
    operationId: id,
    summary,
    security: security && SECURITY[security],
    parameters: parametersOf(path, operation),
    requestBody: body && { required: true, content: { ...contentOf(body), ...asForm } },
    responses: {
      ...Object.fromEntries(responses),
      default: { $ref: '#/components/responses/Refused' },
    },
  };
}

const paths: Record<string, Record<string, object>> = {};
for (const { method, path, handler } of api.routes) {
  const { operation } = handler as Partial<Described>;
  if (!operation) continue;
  const item = (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {});
  item[method.toLowerCase()] = entryOf(path, operation);
}

const document = {
  openapi: '3.1.0',
  info: { title: 'Rolesmith', version: '1' },
  paths,
  components: {
    securitySchemes: SECURITY_SCHEMES,
    responses: { Refused: responseOf([OTHER_REFUSAL], true) },
    schemas: definitions,
  },
};
const text = `${JSON.stringify(document, null, 2).replaceAll('#/$defs/', '#/components/schemas/')}\n`;

if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') !== text) {
  console.error(`${FILE} is stale. Run: npm run openapi`);
  process.exitCode = 1;
}
