import { mplpRoleSchema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import validate from '@/schemas/generated/validate-mplp-role.cjs';
import { dependencyReferences } from '../dependencies';
import { errorsOf, ROLE_NAME_HINT, timestamp, type DocumentKind } from '../kind';

const TELLING_KEYS = ['roleId', 'roleName', 'roleType', 'toolBindings'];
const DEPENDENCIES_PATH = ['dependencies'];

export const mplpKind: DocumentKind = {
  id: 'mplp',
  label: 'MPLP',
  noun: 'role',
  isRole: true,
  nameHint: ROLE_NAME_HINT,
  schema: mplpRoleSchema,
  namePaths: [['roleId']],
  descriptionPath: ['roleName'],
  dependenciesPath: DEPENDENCIES_PATH,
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
