import { rosterSchema } from '@/schemas';
import type { Roster } from '@/schemas/generated/roster';
import validate from '@/schemas/generated/validate-roster.cjs';
import { textAt } from '../../document/value';
import { errorsOf, ROLE_NAME_HINT, type DocumentKind } from '../kind';

export const rosterKind: DocumentKind = {
  id: 'roster',
  label: 'Roster',
  noun: 'roster',
  schema: rosterSchema,
  isRole: false,
  namePaths: [['metadata', 'name']],
  nameHint: ROLE_NAME_HINT,
  descriptionPath: ['metadata', 'description'],
  recognises: (value) =>
    value.kind === 'Roster' || /^rolesmith\//.test(textAt(value, ['apiVersion']) ?? ''),
  validate: errorsOf(validate),
  references: () => [],
  starter: (name) =>
    ({
      apiVersion: 'rolesmith/v1',
      kind: 'Roster',
      metadata: { name },
      spec: { mode: 'extend' },
    }) satisfies Roster,
};
