import configuration from './configuration.schema.json' with { type: 'json' };
import extensions from './extensions.schema.json' with { type: 'json' };
import clientExtensions from './generated/client-extensions.json' with { type: 'json' };
import iris from './iris.schema.json' with { type: 'json' };
import mplpRole from './mplp-role.schema.json' with { type: 'json' };
import ossaRole from './ossa-role.schema.json' with { type: 'json' };
import roster from './roster.schema.json' with { type: 'json' };

/** The part of JSON Schema that our schemas use, with the annotations that drive the form. */
export interface Schema {
  $schema?: string;
  $ref?: string;
  title?: string;
  description?: string;
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  enum?: string[];
  const?: string;
  default?: boolean;
  format?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  examples?: string[];
  pattern?: string;
  'x-widget'?:
    | 'prose'
    | 'prompt'
    | 'code'
    | 'role'
    | 'sprite'
    | 'identity'
    | 'trait'
    | 'tool'
    | 'suggest'
    | 'allow-list'
    | 'words'
    /** Words too, where no list at all means no limit. */
    | 'limit-list';
  /** The list may be written as one line with commas. This is how a new one is written. */
  'x-spelling'?: 'list' | 'line' | 'tight-line';
  /** An OSSA role offers this field of a client under that client's extension. */
  'x-setting'?: boolean;
  /** The control to show for a field whose type is left to the tool that reads it. */
  'x-type'?: Schema['type'];
  /** Completes "Use …" when a value misses the pattern. */
  'x-pattern-hint'?: string;
}

export const ossaRoleSchema = ossaRole as Schema;
export const mplpRoleSchema = mplpRole as Schema;

export const rosterSchema = roster as Schema;
export const configurationSchema = configuration as Schema;

/** A part of the IRIS schema with each `$ref` written out, which is how forms and help read it. */
function inlined({ $ref, ...own }: Schema): Schema {
  const [, section, key = ''] = $ref?.split('/') ?? [];
  const definitions = (section === 'oneOf' ? iris.oneOf : iris.$defs) as Record<string, Schema>;
  const { properties, items, ...schema } = { ...($ref && definitions[key]), ...own };
  const children = Object.entries(properties ?? {}).map(
    ([name, child]) => [name, inlined(child)] as const,
  );
  return {
    ...schema,
    ...(properties && { properties: Object.fromEntries(children) }),
    ...(items && { items: inlined(items) }),
  };
}

// Each branch is validated by itself, so that errors are those of the kind that was meant.
export const spriteSchema = inlined({ $ref: '#/oneOf/0' });
export const councilSchema = inlined({ $ref: '#/oneOf/1' });
export const chainSchema = inlined({ $ref: '#/oneOf/2' });

function withNothingRequired({ properties, items, ...schema }: Schema): Schema {
  const children = Object.entries(properties ?? {}).map(
    ([key, child]) => [key, withNothingRequired(child)] as const,
  );
  return {
    ...schema,
    required: [],
    ...(properties && { properties: Object.fromEntries(children) }),
    ...(items && { items: withNothingRequired(items) }),
  };
}

// An OSSA role may carry as little of MPLP as it likes, but half a dependency means nothing.
const mplpExtension: Schema = {
  title: 'MPLP',
  description: 'MPLP’s fields under their own names, so that this role can depend on others too.',
  type: 'object',
  properties: {
    ...withNothingRequired(mplpRoleSchema).properties,
    dependencies: mplpRole.properties.dependencies as Schema,
  },
};

const SECRETS = 'Write a secret as `${NAME}`, which the client fills in.';
const OPEN_MAP: Schema = { 'x-type': 'object', additionalProperties: true };

/** OSSA lets a server have further keys. Every client knows these two. */
const SERVER_FIELDS: Record<string, Schema> = {
  env: { title: 'Variables', description: `For the program. ${SECRETS}`, ...OPEN_MAP },
  headers: { title: 'Headers', description: `Sent with every request. ${SECRETS}`, ...OPEN_MAP },
};

function withServerFields(schema: Schema, [key, ...rest]: string[]): Schema {
  const { properties = {}, items } = schema;
  if (key === undefined)
    return {
      ...schema,
      items: { ...items, properties: { ...items?.properties, ...SERVER_FIELDS } },
    };
  return {
    ...schema,
    properties: { ...properties, [key]: withServerFields(properties[key] ?? {}, rest) },
  };
}

/** OSSA leaves `extensions` open. This adds the ones whose meaning Rolesmith knows. */
export const extendedOssaRoleSchema: Schema = {
  ...ossaRoleSchema,
  properties: {
    ...withServerFields(ossaRoleSchema, ['spec', 'protocols', 'mcp', 'servers']).properties,
    extensions: {
      ...ossaRoleSchema.properties?.extensions,
      properties: {
        mplp: mplpExtension,
        ...(extensions as Schema).properties,
        ...(clientExtensions as Record<string, Schema>),
      },
    },
  },
};
