import type { Finding } from '../document/problem';
import { quote } from '../document/wording';
import { repeatsIn } from './repeats';
import type { DocumentRule } from './rule';

export const rosterRepeats: DocumentRule = (roster, kind) =>
  (kind.holdsRoster ? ['identities', 'traits'] : [])
    .flatMap((list) => repeatsIn(roster, ['spec', list], 'name'))
    .map(({ path, text }): Finding => ({
      rule: 'identity/repeated-entry',
      severity: 'error',
      path,
      message: `${quote(text)} is listed twice. Keep one entry.`,
    }));
