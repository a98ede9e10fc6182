import { rosterSchema } from '@/schemas';
import type { Roster } from '@/schemas/generated/roster';
import validate from '@/schemas/generated/validate-roster.cjs';
import { textAt } from '../../document/value';
import { errorsOf, ROLE_NAME_HINT, type ManifestKind } from '../kind';
import { SILENCED_PATH } from '../ossa/ossa-kind';

export const rosterKind: ManifestKind = {
  id: 'roster',
  label: 'Roster',
  noun: 'roster',
  schema: rosterSchema,
  model: 'roster',
  standard: 'roster',
  isRole: false,
  holdsRoster: true,
  declares: [],
  receives: [],
  versionPath: ['version'],
  silencedPath: SILENCED_PATH,
  edition: () => 'roster',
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
