import type { Value } from '../../document/value';

/** One difference between two states of an effective role. Programs rely on its shape. */
export interface Change {
  /** As in `$.spec.tools.allowed`. */
  field: string;
  type: 'added' | 'removed' | 'changed';
  widened: boolean;
  detail: string;
  /** The values are too long to stand in `detail`. */
  abridged?: boolean;
  before?: Value;
  after?: Value;
  /** The ancestor in which the value is, or was, written. */
  from?: string;
}
