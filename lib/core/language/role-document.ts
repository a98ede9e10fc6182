import type { ParsedDocument } from '../document/parse';
import type { Finding, Fix } from '../document/problem';
import { textAt, type Path, type Value } from '../document/value';
import type { Draft } from '../formats/draft';
import type { ClientFormat, Context, ItemKind } from '../formats/format';
import type { DocumentKind, Part, Reference } from '../kinds/kind';
import { KINDS } from '../kinds/kinds';
import type { Receipt } from '../receipts/receipts';
import { roleUseOf } from './role-use';
import type { Offer } from './set-up/offers';

/** A guess about a file that its client may not share. */
export interface Doubt {
  note: string;
  /** The same for the same guess, wherever in the file it is made. */
  key: string;
}

/** What is known of an item in a client's own file, beyond the role that it gives. */
export interface Native {
  format: ClientFormat;
  context: Context;
  /** See `Place`. */
  root: string;
  /** Absent if the file cannot be read. */
  draft?: Draft;
  doubts: Doubt[];
  /** What each client that looks there makes of it, before other items are taken into account. */
  offers: Offer[];
}

/** An export wrote it, from a file of this workspace. */
export interface Generated {
  receipt: Receipt;
  /** The folder whose receipts say so, and the source's path. Both are from the workspace's root. */
  project: string;
  source: string;
  /** It has changed since. */
  isEdited: boolean;
}

/** A document with everything that can be known of it without following its references. */
export interface RoleDocument {
  id: string;
  file: string;
  index: number;
  /** The fields as they are written, with their ranges. */
  parsed: ParsedDocument;
  kind?: DocumentKind;
  /** The role that it gives. For a manifest that is its own value, and for a client's file an OSSA role. */
  role?: Value;
  native?: Native;
  generated?: Generated;
  /** What to call it: its own name or, failing that, its file's. */
  name: string;
  /** The names that references find it by, and where each is written. */
  names: { name: string; path: Path }[];
  /** What a handoff or a delegation may call it too. */
  aliases: string[];
  /** Documents clash over a name only if this is the same too. */
  edition?: string;
  /** Its value as it was validated, which lenient reading may have altered. */
  read?: Value;
  references: Reference[];
  parts: Part[];
  /** The canonical identity that it is the base of. */
  identity?: string;
  /** Its own activation command. */
  command?: string;
  findings: Finding[];
  /** For each syntax fault, its fix if it has one. */
  faultFixes: (Fix | undefined)[];
  /** Schema errors beyond those put into words. */
  unlistedErrors: number;
}

/** The name that it has as an OSSA role. A client may call it something that OSSA does not allow. */
export function roleNameOf({ native, role, name }: RoleDocument): string {
  return (native && textAt(role, ['metadata', 'name'])) ?? name;
}

/** Manifests, and clients' agents and rules. Only these are exported, compared and shared. */
export function isRoleDocument({ native }: Pick<RoleDocument, 'native'>): boolean {
  return !native || (native.format.isRole && !native.context.claim?.isPrivate);
}

/** A manifest of any kind counts as an agent here. */
export function itemOf({ native }: RoleDocument): ItemKind {
  return native?.format.item ?? 'agent';
}

/** The same for the items of one project. A manifest belongs to every project. */
export function projectOf({ native }: RoleDocument): string | undefined {
  return native && native.root + (native.context.claim?.project ?? '');
}

export function descriptionIn({ kind, role, native }: RoleDocument): string | undefined {
  if (native) return native.draft?.description;
  return kind && textAt(role, KINDS[kind.model].descriptionPath);
}

/** One that runs, and no parent, rule or council. */
export function isAgent(document: RoleDocument): boolean {
  const { kind, role } = document;
  return itemOf(document) === 'agent' && kind?.isRole === true && roleUseOf(role) === 'agent';
}

/** An agent or a skill that a model chooses by its name and its description. */
export function isPickedByModel(document: RoleDocument): boolean {
  const { role, native, generated } = document;
  if (generated || native?.draft?.isManual || native?.draft?.isDisabled) return false;
  if (itemOf(document) === 'skill') return native?.draft !== undefined;
  return isAgent(document) && role !== undefined;
}

/** The part of its name that it sets itself, without a plugin's name or a folder. */
export function ownNameOf({ native, name }: RoleDocument): string {
  return native?.draft?.name ?? name;
}

/** Whether a manifest can take an item's place and go on generating it. */
export function canBecomeManifest({ native, role, generated }: RoleDocument): boolean {
  if (!native?.context.claim || role === undefined || generated) return false;
  const { format, context } = native;
  return (
    format.fileName === undefined && (context.base.length === 0 || context.source.shape === 'data')
  );
}
