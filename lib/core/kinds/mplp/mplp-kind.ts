import { mplpRoleSchema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import validate from '@/schemas/generated/validate-mplp-role.cjs';
import { dependencyReferences } from '../dependencies';
import type { DocumentKind } from '../kind';

const TELLING_KEYS = ['roleId', 'roleName', 'roleType', 'toolBindings'];
const DEPENDENCIES_PATH = ['dependencies'];

export const mplpKind: DocumentKind = {
  id: 'mplp',
  label: 'MPLP',
  schema: mplpRoleSchema,
  namePaths: [['roleId']],
  descriptionPath: ['roleName'],
  dependenciesPath: DEPENDENCIES_PATH,
  recognises: (value) => TELLING_KEYS.some((key) => key in value),
  validate: (value) => (validate(value) ? [] : (validate.errors ?? [])),
  references: (value) => dependencyReferences(value, DEPENDENCIES_PATH),
  starter: (name, now) =>
    ({
      roleId: name,
      roleName: name,
      roleType: 'basic',
      createdAt: now.toISOString().replace(/\.\d+Z$/, 'Z'),
      capabilities: [],
      toolBindings: { necessary: [] },
    }) satisfies MplpRole,
};
