import type { ErrorObject } from 'ajv';
import type { Schema } from '@/schemas';
import type { MplpRole } from '@/schemas/generated/mplp-role';
import type { Path, Value, ValueMap } from '../document/value';

export type KindId = 'ossa' | 'mplp';
export type DependencyType = NonNullable<MplpRole['dependencies']>[number]['dependencyType'];
export type RelationType = 'extends' | DependencyType;

/** One role naming another. */
export interface Reference {
  type: RelationType;
  target: string;
  /** Where the name is written. */
  path: Path;
  override?: boolean;
}

/** All that the rest of the core needs to know about one kind of document. */
export interface DocumentKind {
  id: KindId;
  label: string;
  schema: Schema;
  /** Where the document's names stand: first its own, then others that it answers to. */
  namePaths: readonly [Path, ...Path[]];
  descriptionPath: Path;
  /** Where MPLP dependencies are listed, for a kind that can have them. */
  dependenciesPath?: Path;
  /** True also for a faulty document that was plainly meant to be of this kind. */
  recognises(value: ValueMap): boolean;
  validate(value: Value): ErrorObject[];
  references(value: Value): Reference[];
  /** The smallest valid document. */
  starter(name: string, now: Date): Value;
}
