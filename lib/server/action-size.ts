import { formatBytes } from '@/lib/core/document/limits';
import { Refusal } from './refusal';

/** Next's own limit, past which it fails without saying why. */
export const LARGEST_ACTION = 2 ** 20;

export function actionTooLarge(): Refusal {
  const message = `The request is over an action’s limit of ${formatBytes(LARGEST_ACTION)}.`;
  return new Refusal(413, 'body-too-large', message);
}
