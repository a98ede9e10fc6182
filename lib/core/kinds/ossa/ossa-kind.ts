import { extendedOssaRoleSchema } from '@/schemas';
import type { OssaRole } from '@/schemas/generated/ossa-role';
import validate from '@/schemas/generated/validate-ossa-role.cjs';
import { isMap, listAt, textAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { nearest } from '../../document/wording';
import { dependencyReferences } from '../dependencies';
import {
  DEPENDENCY_TYPES,
  errorsOf,
  ROLE_NAME_HINT,
  type ManifestKind,
  type Reference,
} from '../kind';

export const EXTENDS_PATH = ['spec', 'extends'] as const;

export const COMMAND_PATH = ['spec', 'activation', 'command'] as const;

export const SILENCED_PATH = ['extensions', 'rolesmith', 'ignore'] as const;
const DEPENDENCIES_PATH = ['extensions', 'mplp', 'dependencies'];

function parents(value: Value): Reference[] {
  return listAt(value, EXTENDS_PATH).flatMap((entry, index) => {
    const target = textAt(entry, ['role']);
    if (target === undefined) return [];
    const override = valueAt(entry, ['override']) === true;
    return { type: 'extends', target, override, path: [...EXTENDS_PATH, index, 'role'] };
  });
}

function recognises(value: ValueMap): boolean {
  const apiVersion = textAt(value, ['apiVersion']) ?? '';
  const kind = textAt(value, ['kind']);
  if (/^ossa/i.test(apiVersion)) return !kind || nearest(kind, ['Role']) !== undefined;
  // Kubernetes has a `kind: Role` too.
  if (apiVersion.includes('.k8s.io/')) return false;
  return kind === 'Role' || (!kind && !apiVersion && isMap(value.metadata) && 'spec' in value);
}

export const ossaKind: ManifestKind = {
  id: 'ossa',
  label: 'OSSA',
  noun: 'role',
  model: 'ossa',
  standard: 'ossa',
  isRole: true,
  hasLineage: true,
  declares: ['extends', ...DEPENDENCY_TYPES],
  receives: ['extends', ...DEPENDENCY_TYPES, 'delegates', 'handoff'],
  convertsTo: 'mplp',
  copiesTo: 'sprite',
  nameHint: ROLE_NAME_HINT,
  schema: extendedOssaRoleSchema,
  namePaths: [
    ['metadata', 'name'],
    ['extensions', 'mplp', 'roleId'],
  ],
  descriptionPath: ['metadata', 'description'],
  promptPath: ['spec', 'role'],
  versionPath: ['metadata', 'version'],
  parentsPath: EXTENDS_PATH,
  dependenciesPath: DEPENDENCIES_PATH,
  capabilitiesParent: ['extensions', 'mplp'],
  silencedPath: SILENCED_PATH,
  recognises,
  validate: errorsOf(validate),
  references: (value) => [...parents(value), ...dependencyReferences(value, DEPENDENCIES_PATH)],
  starter: (name) =>
    ({ apiVersion: 'ossa/v0.5', kind: 'Role', metadata: { name }, spec: {} }) satisfies OssaRole,
};
