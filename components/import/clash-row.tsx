import { FileDiff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import { toRoleName } from '@/lib/core/formats/role-name';
import type { Clash } from '@/lib/core/import/plan-import';
import type { Decision } from '@/lib/core/import/settle-names';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Segmented } from '../ui/segmented';
import { TextDiff } from '../ui/text-diff';

const ACTIONS = [
  ['keep-both', 'Keep both'],
  ['replace', 'Replace'],
  ['skip', 'Leave out'],
] as const;

interface ClashRowProps {
  clash: Clash;
  decision: Decision | undefined;
  onDecide: (decision: Decision) => void;
}

export function ClashRow({ clash, decision, onDecide }: ClashRowProps): ReactNode {
  const { file, wanted, name, withExisting, text, rivalText } = clash;
  const [comparing, setComparing] = useState(false);
  const [typed, setTyped] = useState<string>();
  const action = decision?.action ?? 'keep-both';
  const choices = ACTIONS.filter(([choice]) => withExisting || choice !== 'replace');
  const rename = (): void => {
    if (typed && typed !== name) onDecide({ action: 'keep-both', name: toRoleName(typed) });
    setTyped(undefined);
  };

  return (
    <div role="group" aria-label={file} className="flex flex-col gap-1 pb-1">
      <p className="text-sm text-muted">
        <Message
          text={`${withExisting ? 'The workspace already has' : 'Another file also has'} a role ${quote(wanted)}.`}
        />
      </p>
      <div className="flex flex-wrap items-center gap-2">
        <Segmented
          label="What to do"
          value={action}
          choices={choices}
          onChange={(next) => onDecide({ action: next })}
        />
        {action === 'keep-both' && (
          <input
            aria-label="New name"
            value={typed ?? name}
            onChange={(event) => setTyped(event.target.value)}
            onBlur={rename}
            onKeyDown={(event) => event.key === 'Enter' && rename()}
            className="control max-w-64 font-mono text-sm"
          />
        )}
        <Button
          variant="ghost"
          icon={FileDiff}
          aria-expanded={comparing}
          onClick={() => setComparing(!comparing)}
        >
          Compare
        </Button>
      </div>
      {comparing && (
        <TextDiff before={rivalText} after={text} className="max-h-56 rounded-md border" />
      )}
    </div>
  );
}
