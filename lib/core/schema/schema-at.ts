import type { Schema } from '@/schemas';
import type { KeyOrder } from '../document/edit/plan';
import type { Path } from '../document/value';

export function childSchema(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema?.items;
  if (schema?.properties && Object.hasOwn(schema.properties, step)) return schema.properties[step];
  return typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined;
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(childSchema, root);
}

export function keyOrderOf(root: Schema): KeyOrder {
  return (path) => Object.keys(schemaAt(root, path)?.properties ?? {});
}
