import { CONFIGURATION_FILE } from '../formats/configuration-name';
import type { RoleDocument } from './role-document';

export function isConfiguration({ native }: RoleDocument): boolean {
  return native?.context.source.path === CONFIGURATION_FILE;
}
