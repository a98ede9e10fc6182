import type { Schema } from '@/schemas';
import { textAt, type ValueMap } from '../../document/value';
import { errorsOf, ROLE_NAME_HINT, type Validator } from '../../kinds/kind';
import type { Client } from '../client';
import type { Draft } from '../draft';
import { EASYGOING, type Claim, type ClientFormat, type Context, type ItemKind } from '../format';

export type Owner = Pick<Client, 'id' | 'label'>;

/** A schema, with the validator that was generated from it. */
export type Checked = Pick<ClientFormat, 'schema' | 'validate'>;

/** Pairs each of a client's schemas with its validator. */
export function checkedSchemas<Name extends string>(
  schemas: Record<Name, Schema>,
  validators: Record<NoInfer<Name>, Validator>,
): Record<Name, Checked> {
  const pairs = Object.entries<Schema>(schemas).map(([name, schema]) => [
    name,
    { schema, validate: errorsOf(validators[name as Name]) },
  ]);
  return Object.fromEntries(pairs) as Record<Name, Checked>;
}

/** What the items that are no roles have in common. */
export function itemDefaults(
  owner: Owner,
  item: ItemKind,
): Omit<ClientFormat, 'claim' | 'read' | keyof Checked> {
  return {
    id: `${owner.id}/${item}`,
    client: owner.id,
    extension: owner.id,
    label: owner.label,
    noun: item,
    item,
    model: 'ossa',
    isRole: false,
    declares: [],
    receives: [],
    namePaths: [['name']],
    nameHint: ROLE_NAME_HINT,
    descriptionPath: ['description'],
    recognises: () => false,
    strictness: () => EASYGOING,
  };
}

export function itemDraft(name: string, fields: ValueMap, more: Partial<Draft> = {}): Draft {
  const description = textAt(fields, ['description']);
  return { name, description, type: 'rule', tools: {}, extension: {}, notes: [], ...more };
}

/** A plugin's item is called `plugin:name`. */
export function qualified(name: string, { claim }: Context): string {
  return claim?.plugin === undefined ? name : `${claim.plugin}:${name}`;
}

/** The first of several claims on a path. */
export function anyClaim(...claims: ClientFormat['claim'][]): ClientFormat['claim'] {
  return (path, neighbours) =>
    claims.reduce<Claim | undefined>((found, claim) => found ?? claim(path, neighbours), undefined);
}
