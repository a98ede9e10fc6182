import { safeName, type UniqueNames } from '@/lib/core/document/file-path';
import { byteLength } from '@/lib/core/document/limits';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { PublishedRole, Release } from './answers';

/** With an extension, it still fits a file name on every system. */
export const LONGEST_NAME_BYTES = 200;

export const MOST_LOOKUPS = 100;

/** Stands in an address for the highest version. */
export const LATEST = 'latest';

/** Whether a name can stand in an address, a query and a file name. MPLP allows any text. */
export function isRegistryName(name: string): boolean {
  const isPlain = !/[\p{Cc}\p{Cf}\p{Cs}]|^\.{0,2}$/u.test(name) && name === name.trim();
  return isPlain && byteLength(name) <= LONGEST_NAME_BYTES;
}

export function releaseText({ name, version }: Release): string {
  return `${name}@${version}`;
}

export function releasePath({ name, version }: Release): string {
  return `/${encodeURIComponent(name)}/${encodeURIComponent(version)}`;
}

export function pageOf(release: Release): string {
  return `/registry${releasePath(release)}`;
}

/** The file for a role. It is made here, so that no server chooses a path. */
export function claimFile(paths: UniqueNames, role: PublishedRole, folder: string = ''): string {
  const { noun } = KINDS[role.kind];
  return paths.claim(folder + safeName(role.name), `.${noun}.${role.syntax}`);
}
