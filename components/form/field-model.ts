import { isMap, type Value } from '@/lib/core/document/value';
import type { Schema } from '@/schemas';

function typeOf(value: Value | undefined): Schema['type'] {
  if (Array.isArray(value)) return 'array';
  if (isMap(value)) return 'object';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'string';
}

/** A schema for a value that has none, such as an extension's, guessed from the value. */
export function inferSchema(value: Value | undefined): Schema {
  const type = typeOf(value);
  return type === 'object' ? { type, additionalProperties: true } : { type };
}

/** A field whose type is up to another tool gets its usual control only if its value suits it. */
export function concreteSchema(schema: Schema, value: Value | undefined): Schema {
  if (schema.type) return schema;
  const entries = isMap(value) &&
    schema.additionalProperties && { additionalProperties: schema.additionalProperties };
  const usual = { ...schema, type: schema['x-type'] };
  return fits(usual, value)
    ? usual
    : { title: schema.title, description: schema.description, ...inferSchema(value), ...entries };
}

/** Whether the field's control can show the value. An empty value counts as none. */
export function fits(schema: Schema, value: Value | undefined): boolean {
  if (value === undefined || value === null) return true;
  return typeOf(value) === (schema.type === 'integer' ? 'number' : schema.type);
}

export function isLongText({ 'x-widget': widget }: Schema): boolean {
  return widget === 'prose' || widget === 'prompt';
}
