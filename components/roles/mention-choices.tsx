import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { ReferenceLine } from '@/lib/core/review/references';

interface MentionChoicesProps {
  mentions: readonly ReferenceLine[];
  chosen: readonly string[];
  onChange: (keys: string[]) => void;
}

/** The places in prose that a rename may change too. */
export function MentionChoices({ mentions, chosen, onChange }: MentionChoicesProps): ReactNode {
  if (mentions.length === 0) return null;
  const keys = mentions.map(({ key = '' }) => key);
  const toggle = (key: string, isOn: boolean): void =>
    onChange(isOn ? [...chosen, key] : chosen.filter((other) => other !== key));

  return (
    <fieldset className="min-w-0 rounded-lg border text-sm">
      <label className="flex items-center gap-2 border-b px-2.5 py-1.5 font-medium">
        <input
          type="checkbox"
          checked={chosen.length === keys.length}
          onChange={(event) => onChange(event.target.checked ? keys : [])}
        />
        Also change {count(keys.length, 'mention')} in prose
      </label>
      <div className="max-h-64 overflow-auto">
        {mentions.map(({ key = '', file, line, text }) => (
          <label key={key} className="flex gap-2 px-2.5 py-1.5 hover:bg-hover">
            <input
              type="checkbox"
              className="mt-0.5"
              checked={chosen.includes(key)}
              onChange={(event) => toggle(key, event.target.checked)}
            />
            <span className="min-w-0">
              <span className="block truncate">{text}</span>
              <span className="block truncate font-mono text-xs text-muted">
                {file}:{line}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
