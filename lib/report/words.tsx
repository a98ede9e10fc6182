import type { ReactNode } from 'react';
import { byteLength } from '@/lib/core/document/limits';
import { withoutSecrets } from '@/lib/core/document/secrets';
import { count } from '@/lib/core/document/wording';

/** Users' text, without what looks like a secret. `backticks` mark code, and nothing else is markup. */
export function Words({ text }: { text: string }): ReactNode {
  return withoutSecrets(text)
    .split('`')
    .map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>));
}

/** The start of a text, in whole lines, and a sentence on the rest. */
export function shortened(text: string, mostBytes: number): string {
  const safe = withoutSecrets(text);
  const size = byteLength(safe);
  if (size <= mostBytes) return safe;
  const start = safe.slice(0, Math.floor((safe.length * mostBytes) / size));
  const kept = start.slice(0, start.lastIndexOf('\n') + 1) || `${start}\n`;
  return `${kept}… and ${count(safe.length - kept.length, 'more character')}, left out to keep this page small.`;
}
