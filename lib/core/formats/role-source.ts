import type { Value } from '../document/value';

/** A guess about a file that its client may not share. */
export interface Doubt {
  note: string;
  /** The same for the same guess, wherever in the file it is made. */
  key: string;
}

/** What another tool's file says about a role, beyond the manifest that it becomes. */
export interface RoleSource {
  file: string;
  format: string;
  /** The role's name before any number was added. */
  name: string;
  doubts: Doubt[];
  projectServers?: Value;
}

/** By the path of each role's manifest. */
export type RoleSources = ReadonlyMap<string, RoleSource>;
