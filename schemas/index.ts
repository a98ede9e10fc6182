import mplpRole from './mplp-role.schema.json';
import ossaRole from './ossa-role.schema.json';

/** The part of JSON Schema that our schemas use, with the annotations that drive the form. */
export interface Schema {
  $schema?: string;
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
  examples?: string[];
  'x-widget'?: 'prose' | 'code' | 'role' | 'tool' | 'allow-list';
  /** Completes "Use …" when a value misses the pattern. */
  'x-pattern-hint'?: string;
}

export const ossaRoleSchema = ossaRole as Schema;
export const mplpRoleSchema = mplpRole as Schema;

const mplpExtension: Schema = {
  title: 'MPLP',
  description: 'MPLP’s fields under their own names, so that this role can depend on others too.',
  type: 'object',
  properties: mplpRoleSchema.properties,
};

/** OSSA leaves `extensions` open. This adds the ones whose meaning Rolesmith knows. */
export const extendedOssaRoleSchema: Schema = {
  ...ossaRoleSchema,
  properties: {
    ...ossaRoleSchema.properties,
    extensions: {
      ...ossaRoleSchema.properties?.extensions,
      properties: { mplp: mplpExtension },
    },
  },
};
