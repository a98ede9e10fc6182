import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';

interface SegmentedProps<Choice extends string> {
  label: string;
  value: Choice;
  choices: readonly (readonly [value: Choice, label: string])[];
  onChange: (value: Choice) => void;
  disabled?: boolean;
  /** For choices that cost nothing to pass through: an arrow key chooses too. */
  followsArrows?: boolean;
}

/** One of a few choices. Arrow keys move among them, and Space or a click chooses. */
export function Segmented<Choice extends string>(props: SegmentedProps<Choice>): ReactNode {
  const { label, value, choices, onChange, disabled, followsArrows } = props;
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      disabled={disabled}
      onValueChange={(choice) => choice && onChange(choice as Choice)}
      className="flex shrink-0 rounded-md bg-hover p-0.5"
    >
      {choices.map(([choice, text]) => (
        <ToggleGroup.Item
          key={choice}
          value={choice}
          onKeyUp={({ key }) =>
            followsArrows && key.startsWith('Arrow') && choice !== value && onChange(choice)
          }
          className="h-6.5 min-w-0 flex-auto truncate rounded-[5px] px-2 text-sm font-medium text-muted aria-checked:bg-chosen aria-checked:text-ink aria-checked:shadow-sm"
        >
          {text}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function LabelledSegmented<Choice extends string>(
  props: SegmentedProps<Choice> & { hint?: string },
): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <span className="text-sm font-medium">{props.label}</span>
      <Segmented {...props} />
      {props.hint && <p className="text-sm text-muted">{props.hint}</p>}
    </div>
  );
}
