import type { Omission } from './inert-copy';
import type { Outcome, Untried } from './outcome';

/** How it went with one client. */
export interface ClientOutcome {
  client: string;
  status: 'ran' | 'missing' | 'failed';
  version?: string;
  /** For one that did not run: a sentence that says why. */
  message?: string;
}

export interface Verification {
  outcomes: Outcome[];
  untried: Untried[];
  clients: ClientOutcome[];
  /** What the copies lacked. */
  leftOut: Omission[];
  isNetworkCutOff: boolean;
}

export function networkNote({ isNetworkCutOff }: Pick<Verification, 'isNetworkCutOff'>): string {
  return isNetworkCutOff
    ? 'The network was cut off.'
    : 'The network was not cut off: that takes Linux, `unshare`, `ip`, and user namespaces. No client had a credential.';
}
