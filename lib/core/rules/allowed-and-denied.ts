import type { Finding } from '../document/problem';
import { listAt, textsAt } from '../document/value';
import { quote } from '../document/wording';
import { ALLOWED, DENIED } from '../resolve/fields';
import { isCovered } from '../tools/algebra';
import { removeFix } from './fixes';
import type { DocumentRule } from './rule';

export const allowedAndDenied: DocumentRule = (role) => {
  const denied = textsAt(role, DENIED.path);
  return listAt(role, ALLOWED.path).flatMap((tool, index): Finding[] => {
    if (typeof tool !== 'string' || !isCovered(tool, denied)) return [];
    const path = [...ALLOWED.path, index];
    const message = `${quote(tool)} is both allowed and denied. The denial wins.`;
    return [
      {
        rule: 'tools/allowed-and-denied',
        severity: 'warning',
        path,
        message,
        fix: removeFix('Remove it from allowed', path),
      },
    ];
  });
};
