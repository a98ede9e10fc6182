import type { Target } from '../formats/exporting/target';
import { irisTarget } from '../formats/iris/export';
import { mplpTarget } from '../formats/mplp/export';
import { ossaJsonTarget, ossaTarget } from '../formats/ossa/export';
import { CLIENTS, PACKAGES, type ClientId } from './clients';

export type TargetId =
  ClientId | (typeof PACKAGES)[number]['id'] | 'mplp' | 'iris' | 'ossa' | 'ossa-json';

export const TARGETS: readonly Target[] = [
  ...CLIENTS,
  ...PACKAGES,
  mplpTarget,
  irisTarget,
  ossaTarget,
  ossaJsonTarget,
];

export const TARGET_IDS = TARGETS.map(({ id }) => id as TargetId);

/** Each once, in the order above, so that output does not depend on how they were asked for. */
export function targetsNamed(ids: readonly string[]): Target[] {
  return TARGETS.filter(({ id }) => ids.includes(id));
}
