import type { ReactNode } from 'react';
import { CycleGlow, EDGE_STYLE_IDS, EDGE_STYLES, EdgeLine } from './edge-styles';

const SAMPLE_LINE = 'M4 6H26';

function Key({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-1">
      <svg aria-hidden width={30} height={12}>
        {children}
      </svg>
      {label}
    </li>
  );
}

export function Legend(): ReactNode {
  return (
    <ul
      aria-label="Legend"
      className="flex shrink-0 flex-wrap gap-x-3 gap-y-1 border-t px-2 py-2 text-xs text-muted"
    >
      {EDGE_STYLE_IDS.map((id) => (
        <Key key={id} label={EDGE_STYLES[id].label}>
          <EdgeLine path={SAMPLE_LINE} styleId={id} />
        </Key>
      ))}
      <Key label="cycle">
        <CycleGlow path={SAMPLE_LINE} />
      </Key>
      <Key label="missing role">
        <rect
          x={4}
          y={1}
          width={22}
          height={10}
          rx={3}
          fill="none"
          stroke="currentColor"
          strokeDasharray="3 2"
        />
      </Key>
    </ul>
  );
}
