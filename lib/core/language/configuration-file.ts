import type { RoleDocument } from './role-document';

export const CONFIGURATION_FILE = 'rolesmith.config.yaml';

export function isConfiguration({ native }: RoleDocument): boolean {
  return native?.context.source.path === CONFIGURATION_FILE;
}
