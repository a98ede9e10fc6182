import { mplpRoleSchema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import validate from '@/schemas/generated/validate-mplp-role.cjs';
import { dependencyReferences } from '../dependencies';
import { DEPENDENCY_TYPES, errorsOf, ROLE_NAME_HINT, timestamp, type ManifestKind } from '../kind';
import { SILENCED_PATH } from '../ossa/ossa-kind';

const TELLING_KEYS = ['roleId', 'roleName', 'roleType', 'toolBindings'];
const DEPENDENCIES_PATH = ['dependencies'];

export const mplpKind: ManifestKind = {
  id: 'mplp',
  label: 'MPLP',
  noun: 'role',
  model: 'mplp',
  standard: 'mplp',
  isRole: true,
  isRounded: true,
  declares: DEPENDENCY_TYPES,
  receives: DEPENDENCY_TYPES,
  convertsTo: 'ossa',
  copiesTo: 'sprite',
  nameHint: ROLE_NAME_HINT,
  schema: mplpRoleSchema,
  namePaths: [['roleId']],
  descriptionPath: ['roleName'],
  versionPath: ['version'],
  dependenciesPath: DEPENDENCIES_PATH,
  capabilitiesParent: [],
  silencedPath: SILENCED_PATH,
  recognises: (value) => TELLING_KEYS.some((key) => key in value),
  validate: errorsOf(validate),
  references: (value) => dependencyReferences(value, DEPENDENCIES_PATH),
  starter: (name, now) =>
    ({
      roleId: name,
      roleName: name,
      roleType: 'basic',
      createdAt: timestamp(now),
      capabilities: [],
      toolBindings: { necessary: [] },
    }) satisfies MplpRole,
};
