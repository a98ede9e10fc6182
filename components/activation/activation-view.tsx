import { CircleCheck, CircleDashed } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { parseEnvironment, type Activation } from '@/lib/core/review/activation';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Message } from '../ui/message';
import { useAnswer } from '../ui/use-answer';
import { VirtualList } from '../ui/virtual-list';

const INPUTS = [
  { key: 'files', label: 'Open files', example: 'api/login.ts' },
  { key: 'command', label: 'Command', example: '/review' },
  { key: 'env', label: 'Environment', example: 'STAGE=test' },
] as const;

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

function Row({ activation: { name, active, reason } }: { activation: Activation }): ReactNode {
  const session = useSession();
  const Icon = active ? CircleCheck : CircleDashed;
  const reveal = (): void => {
    const id = session.state.roles.find((role) => role.name === name)?.id;
    if (id !== undefined) session.reveal({ id, path: ['spec', 'activation'], source: 'link' });
  };
  return (
    <button
      type="button"
      onClick={reveal}
      className="flex w-full gap-2 border-b px-3 py-1.5 text-left hover:bg-canvas"
    >
      <Icon
        role="img"
        aria-label={active ? 'active' : 'not active'}
        className={`mt-0.75 ${active ? 'text-good' : 'text-muted'}`}
      />
      <span className="min-w-0">
        <span className={active ? 'font-medium' : 'text-muted'}>{name}</span>
        <span className="block text-sm text-muted">
          <Message text={reason} />
        </span>
      </span>
    </button>
  );
}

/** Tries a situation against every role's activation. */
export function ActivationView(): ReactNode {
  const session = useSession();
  const analysed = useWorkspace((state) => state.analysed);
  const [typed, setTyped] = useState({ files: '', command: '', env: '' });
  const ask = useCallback(async () => {
    const situation = {
      files: linesOf(typed.files),
      command: typed.command,
      env: parseEnvironment(linesOf(typed.env)),
    };
    return analysed && session.ask((engine) => engine.activations(situation));
  }, [session, typed, analysed]);
  const { result = [] } = useAnswer(ask);

  return (
    <>
      <div className="grid shrink-0 grid-cols-[auto_1fr] items-start gap-x-3 gap-y-1.5 border-b p-3">
        {INPUTS.map(({ key, label, example }) => (
          <label key={key} className="[display:contents]">
            <span className="pt-1.5 text-sm font-medium">{label}</span>
            <textarea
              rows={1}
              spellCheck={false}
              placeholder={`e.g. ${example}${key === 'command' ? '' : ', one per line'}`}
              value={typed[key]}
              onChange={(event) => setTyped({ ...typed, [key]: event.target.value })}
              className="control field-sizing-content max-h-32 resize-none py-1.25 font-mono text-sm"
            />
          </label>
        ))}
      </div>
      <p role="status" className="border-b bg-canvas px-3 py-1.5 text-sm text-muted">
        {result.filter(({ active }) => active).length} of {count(result.length, 'role')} with an
        activation would be on.
      </p>
      <VirtualList label="Activations" items={result} rowHeight={51} keyOf={(_, index) => index}>
        {(activation) => <Row activation={activation} />}
      </VirtualList>
    </>
  );
}
