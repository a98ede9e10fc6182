import { Analysis } from '@/lib/core/language/analysis';
import { serialize } from '@/lib/core/document/serialize';

export const ossa = (name, spec = {}, extensions?) => ({
  apiVersion: 'ossa/v0.5',
  kind: 'Role',
  metadata: { name },
  spec,
  ...(extensions && { extensions }),
});

export const mplp = (roleId, ...references) => ({
  roleId,
  roleName: roleId,
  roleType: 'basic',
  capabilities: [],
  toolBindings: { necessary: [] },
  createdAt: '2026-01-01T00:00:00Z',
  dependencies: references.map(([dependencyType, target]) => ({ roleId: target, dependencyType })),
});

/** `extends` entries; a name that ends in `!` overrides. */
export const parents = (...names) =>
  names.map((name) =>
    name.endsWith('!') ? { role: name.slice(0, -1), override: true } : { role: name },
  );

export const filesOf = (...roles) =>
  new Map(
    roles.map((role) => [
      `${role.metadata?.name ?? role.roleId}.role.yaml`,
      serialize(role, 'yaml'),
    ]),
  );

export const analyse = (...roles) => new Analysis(filesOf(...roles));

export const flattened = (analysis, name) => analysis.effective(analysis.named(name)).manifest;

export const rulesOf = (analysis) => analysis.problems().map(({ rule }) => rule);
