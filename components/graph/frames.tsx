import type { ReactNode } from 'react';
import type { Frame } from './layout/geometry';

const LETTER_WIDTH = 7.5;

/** Cuts text to about a width, since SVG has no ellipsis of its own. */
export function fitted(text: string, width: number): string {
  const letters = Array.from(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
  const room = Math.floor(width / LETTER_WIDTH);
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : letters.join('');
}

/** A large group is seen from afar, so its title is large too. */
function GroupFrame({ title, ...box }: Frame): ReactNode {
  const scale = box.width > 900 ? 2 : box.width > 500 ? 1.4 : 1;
  return (
    <g data-group={title}>
      <rect
        {...box}
        rx={10}
        fill="var(--color-ink)"
        fillOpacity={0.03}
        stroke="var(--color-line-strong)"
      />
      <text
        x={box.x + 16}
        y={box.y + 23 + 5 * scale}
        fontSize={13 * scale}
        fontWeight={600}
        fill="var(--color-muted)"
      >
        {fitted(title, (box.width - 24) / scale)}
      </text>
    </g>
  );
}

/** The groups' boxes and titles. They belong inside an `svg`. */
export function Frames({ frames }: { frames: readonly Frame[] }): ReactNode {
  return frames.map((frame) => <GroupFrame key={frame.title} {...frame} />);
}
