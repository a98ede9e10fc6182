import type { ErrorObject } from 'ajv';
import type { Schema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import type { Path, Value, ValueMap } from '../document/value';

export type ManifestId = 'ossa' | 'mplp' | 'sprite' | 'council' | 'chain' | 'roster';
/** A `ManifestId`, or the id of a client's format. */
export type KindId = string;
export type DependencyType = NonNullable<MplpRole['dependencies']>[number]['dependencyType'];
export type SpriteReferenceType = 'member' | 'runs' | 'step' | 'gate';
export type LinkType = 'extends' | DependencyType | SpriteReferenceType;
/** Ways of naming an agent that a client follows at run time, and that validation does not. */
export type CallType = 'handoff' | 'delegates';
export type ReferenceType = LinkType | CallType;

export const DEPENDENCY_TYPES: readonly DependencyType[] = [
  'requires',
  'collaborates',
  'supervises',
  'reports_to',
];

/** These name a sprite or a chain by its id, wherever it is written. */
export function isSpriteReference(type: string): type is SpriteReferenceType {
  return ['member', 'runs', 'step', 'gate'].includes(type);
}

/** A sprite or a chain. Its path is empty if it is a whole document, rather than a part of a council. */
export interface Part {
  kind: 'sprite' | 'chain';
  path: Path;
  uuid: string;
  name: string;
  actions: string[];
  /** For a sprite: its version and the hash of its content, to tell copies that have drifted apart. */
  content?: { version?: string; hash: string };
}

export function isSprite({ kind }: Part): boolean {
  return kind === 'sprite';
}

/** One role naming another. */
export interface Reference {
  type: LinkType;
  target: string;
  /** Where the name is written. */
  path: Path;
  override?: boolean;
  /** Says more than the type does, as a step's number and action do. */
  label?: string;
  /** The capability that a step asks for. */
  action?: string;
  /** The council's chain in which it is written. */
  fromPart?: Part;
}

/** All that the rest of the code may ask about a kind of document. Nothing compares kinds. */
export interface DocumentKind {
  id: KindId;
  label: string;
  /** Stands in file names, as in `NAME.role.yaml`, and in messages. */
  noun: string;
  /** The kind of manifest that it is read as. JSON output gives this as its `kind`. */
  model: ManifestId;
  schema: Schema;
  /** It describes an agent, rather than how agents are organised. */
  isRole: boolean;
  /** It gives an OSSA role, which is flattened and can be extended. */
  hasLineage?: boolean;
  /** It lists the workspace's identities and traits. */
  holdsRoster?: boolean;
  /** Lenient validation applies to it. */
  canBeLenient?: boolean;
  /** It holds sprites whose fingerprints can be shown. */
  hasFingerprints?: boolean;
  /** The references that it can declare, and those that can point at it. */
  declares: readonly ReferenceType[];
  receives: readonly ReferenceType[];
  /** Where the document's names stand: first its own, then others that it answers to. */
  namePaths: readonly [Path, ...Path[]];
  /** What to say of a name that is not valid. */
  nameHint: string;
  descriptionPath: Path;
  promptPath?: Path;
  parentsPath?: Path;
  /** Where MPLP dependencies are listed, for a kind that can have them. */
  dependenciesPath?: Path;
  /** Where its capabilities, and MPLP's other fields, are. */
  capabilitiesParent?: Path;
  /** Where the rules that it silences are listed. */
  silencedPath?: Path;
  /** The flag that keeps it from being deleted by accident. */
  protectedPath?: Path;
  /** Where it names the sprite that guards all its chains. */
  gateAgentsPath?: Path;
  /** The kind that it can be rewritten as, in place. */
  convertsTo?: ManifestId;
  /** The kind of a new document that can be made from it. */
  copiesTo?: ManifestId;
  /** Its names are written in capitals. */
  hasCapitalNames?: boolean;
  /** It is drawn with round corners. */
  isRounded?: boolean;
  validate(value: Value): ErrorObject[];
}

/** A kind of document in one of the standards that Rolesmith implements. */
export interface ManifestKind extends DocumentKind {
  id: ManifestId;
  /** What an import's report calls its format. */
  standard: string;
  versionPath: Path;
  tagsPath?: Path;
  /** True also for a faulty document that was plainly meant to be of this kind. */
  recognises(value: ValueMap): boolean;
  /** For a kind with everyday keys: whether a file that was only found in a folder is surely one. */
  isCertain?(value: Value): boolean;
  references(value: Value): Reference[];
  /** The sprites and chains that it is, or has written out. */
  parts?(value: Value): Part[];
  /** Two documents clash over a name only if this is the same too. */
  edition?(value: Value): string;
  /** The smallest valid document. */
  starter(name: string, now: Date): Value;
}

export const ROLE_NAME_HINT = 'Use lowercase letters, digits and hyphens, such as `code-reviewer`.';

export type Validator = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

export function errorsOf(validate: Validator): DocumentKind['validate'] {
  return (value) => (validate(value) ? [] : (validate.errors ?? []));
}

export function timestamp(now: Date): string {
  return now.toISOString().replace(/\.\d+Z$/, 'Z');
}
