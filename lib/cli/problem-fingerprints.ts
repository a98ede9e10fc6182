import { createHash } from 'node:crypto';

interface Fingerprinted {
  file: string;
  rule: string;
  message: string;
}

/**
 * Names problems so that a name survives lines that move and figures that change. Equal problems
 * of one file are numbered, so each list of problems needs a function of its own.
 */
export function fingerprinter(): (problem: Fingerprinted) => string {
  const seen = new Map<string, number>();
  return ({ file, rule, message }) => {
    // Digits in a code span are part of a name.
    const steady = message.replace(/(`[^`]*`)|\d[\d,.]*/g, '$1');
    const key = JSON.stringify([file, rule, steady]);
    const number = (seen.get(key) ?? 0) + 1;
    seen.set(key, number);
    return `${createHash('sha256').update(key).digest('hex').slice(0, 16)}:${number}`;
  };
}
