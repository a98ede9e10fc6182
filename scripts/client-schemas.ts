import { pathToFileURL } from 'node:url';
// Each client's schemas lie in its folder. They are read from there, since the clients' code needs
// what is generated from them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schema } from '../schemas';

const CLIENTS = 'lib/core/clients';
const ENDING = '.schema.json';

export interface ClientSchema {
  client: string;
  name: string;
  schema: Schema;
}

export function clientSchemas(): ClientSchema[] {
  const paths = readdirSync(CLIENTS, { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => path.endsWith(ENDING))
    .sort()
    .map((path) => {
      const [client = '', name = ''] = path.slice(0, -ENDING.length).split(/[/\\]/);
      const schema = JSON.parse(readFileSync(join(CLIENTS, path), 'utf8')) as Schema;
      return { client, name, schema };
    });
}

/** The schemas of each client's skills, commands, settings, hooks, servers and plugins, by name. */
export async function itemSchemas(): Promise<[client: string, schemas: Record<string, Schema>][]> {
  const clients = readdirSync(CLIENTS).filter((name) =>
    existsSync(join(CLIENTS, name, 'schemas.ts')),
  );
  return Promise.all(
    clients.map(async (client) => {
      const address = pathToFileURL(join(CLIENTS, client, 'schemas.ts')).href;
      const { SCHEMAS } = (await import(address)) as { SCHEMAS: Record<string, Schema> };
      return [client, SCHEMAS] as [string, Record<string, Schema>];
    }),
  );
}

/** What a value may be is for the client to say, so in a manifest the schema only picks a control. */
function withoutConstraints(schema: Schema): Schema {
  const { title, description, type, properties, items, additionalProperties } = schema;
  const children = Object.entries(properties ?? {}).map(
    ([key, child]) => [key, withoutConstraints(child)] as const,
  );
  return {
    title,
    description,
    'x-type': type === 'integer' ? 'number' : (type ?? schema['x-type']),
    'x-widget': schema.enum ? 'suggest' : schema['x-widget'],
    examples: schema.enum ?? schema.examples,
    properties: properties && Object.fromEntries(children),
    items: items && withoutConstraints(items),
    additionalProperties,
  };
}

const OWN_NAME: Schema = {
  title: 'Display name',
  description: 'The name that the client shows, if it is not the role’s own.',
};

function extensionOf({ title = '', properties = {} }: Schema): Schema {
  const label = title.replace(/ \w+$/, '');
  const settings = Object.entries(properties).filter(([, child]) => child['x-setting']);
  return withoutConstraints({
    title: label,
    description: `Settings that only ${label} reads.`,
    type: 'object',
    properties: { name: { ...OWN_NAME, type: 'string' }, ...Object.fromEntries(settings) },
    additionalProperties: true,
  });
}

/** For each client, the part of a manifest's `extensions` that holds its settings. */
export function clientExtensions(): Record<string, Schema> {
  const agents = clientSchemas().filter(({ name }) => name === 'agent');
  return Object.fromEntries(agents.map(({ client, schema }) => [client, extensionOf(schema)]));
}
