import type { ErrorObject } from 'ajv';
import type { Schema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import type { Path, Value, ValueMap } from '../document/value';

export type KindId = 'ossa' | 'mplp' | 'sprite' | 'council' | 'chain' | 'roster';
export type DependencyType = NonNullable<MplpRole['dependencies']>[number]['dependencyType'];
export type SpriteRelation = 'member' | 'runs' | 'step' | 'gate';
export type RelationType = 'extends' | DependencyType | SpriteRelation;

/** These name a sprite or a chain by its id, wherever it is written. */
export function isSpriteRelation(type: string): type is SpriteRelation {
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

/** One role naming another. */
export interface Reference {
  type: RelationType;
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

/** All that the rest of the core needs to know about one kind of document. */
export interface DocumentKind {
  id: KindId;
  label: string;
  /** Stands in file names, as in `NAME.role.yaml`, and in messages. */
  noun: string;
  schema: Schema;
  /** It describes an agent, rather than how agents are organised. */
  isRole: boolean;
  /** Where the document's names stand: first its own, then others that it answers to. */
  namePaths: readonly [Path, ...Path[]];
  /** What to say of a name that is not valid. */
  nameHint: string;
  descriptionPath: Path;
  /** Where MPLP dependencies are listed, for a kind that can have them. */
  dependenciesPath?: Path;
  /** True also for a faulty document that was plainly meant to be of this kind. */
  recognises(value: ValueMap): boolean;
  /** For a kind with everyday keys: whether a file that was only found in a folder is surely one. */
  isCertain?(value: Value): boolean;
  validate(value: Value): ErrorObject[];
  references(value: Value): Reference[];
  /** The smallest valid document. */
  starter(name: string, now: Date): Value;
}

export const ROLE_NAME_HINT = 'Use lowercase letters, digits and hyphens, such as `code-reviewer`.';

type Validator = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

export function errorsOf(validate: Validator): DocumentKind['validate'] {
  return (value) => (validate(value) ? [] : (validate.errors ?? []));
}

export function timestamp(now: Date): string {
  return now.toISOString().replace(/\.\d+Z$/, 'Z');
}
