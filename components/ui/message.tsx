import type { ReactNode } from 'react';

/** Text in which `backticks` mark code. Nothing else in it is markup. */
export function Message({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code
        key={index}
        className="rounded-sm bg-ink/6 px-0.75 font-mono text-[0.92em] wrap-anywhere"
      >
        {part}
      </code>
    ),
  );
}
