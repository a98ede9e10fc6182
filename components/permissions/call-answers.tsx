import clsx from 'clsx';
import { Ban, Check, CircleQuestionMark, Hand } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { groupBy } from '@/lib/core/document/grouping';
import { digitsOf, quote } from '@/lib/core/document/wording';
import { MAIN_AGENT } from '@/lib/core/language/permissions/policies';
import type { AgentAnswer, Line } from '@/lib/core/review/permissions/ask-all';
import { NOT_KNOWN } from '@/lib/core/review/permissions/can';
import { chainText } from '@/lib/core/review/permissions/wording';
import { useSession } from '@/lib/session/context';
import { ClientLabel } from '../ui/badge';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { VirtualList } from '../ui/virtual-list';
import { LineLink } from './line-link';
import { CALL_KINDS, kindOfTyped, type CallKind } from './typed-call';

/** In the order in which they are listed. */
const LOOKS = {
  allow: { icon: Check, look: 'bg-good/12 *:text-good' },
  ask: { icon: Hand, look: 'bg-accent/10 *:text-accent' },
  unknown: { icon: CircleQuestionMark, look: 'bg-hover *:text-error' },
  deny: { icon: Ban, look: 'bg-error/8 *:text-error' },
};
const ORDER = Object.keys(LOOKS);

function ReasonLine({
  line: { text, origin },
  lead = '',
}: {
  line: Line;
  lead?: string;
}): ReactNode {
  return (
    <p className="flex items-start text-sm text-muted">
      <span className="min-w-0 py-0.75 wrap-anywhere">
        <Message text={lead + text} />
      </span>
      {origin && <LineLink origin={origin} />}
    </p>
  );
}

function AnswerRow({ agent }: { agent: AgentAnswer }): ReactNode {
  const { name, client, isMain, answer = 'unknown', because, guards, via } = agent;
  const { icon: Icon, look } = LOOKS[answer];
  const [guard] = guards;
  const hooks =
    guards.length > 1
      ? `${digitsOf(guards.length)} hooks could still stop it, such as `
      : 'A hook could still stop it: ';
  return (
    <article aria-label={name} className="flex items-start gap-2.5 border-b px-3 py-1.5">
      <span
        className={clsx(
          'flex h-6 w-20 shrink-0 items-center gap-1 rounded-md px-1.5 text-sm font-medium',
          look,
        )}
      >
        <Icon />
        {answer}
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex min-h-6 items-center gap-2">
          <span className="font-medium wrap-anywhere">
            {isMain ? name.replace(MAIN_AGENT, 'Main agent') : name}
          </span>
          <ClientLabel client={client} />
        </p>
        {because.map((line, index) => (
          <ReasonLine key={index} line={line} />
        ))}
        {via && (
          <ReasonLine
            line={{ text: `By calling ${quote(chainText(via))} it gets ${quote(via.answer)}.` }}
          />
        )}
        {guard && <ReasonLine lead={hooks} line={{ ...guard, text: quote(guard.text) }} />}
      </div>
    </article>
  );
}

interface CallAnswersProps {
  /** A command, a path, an address or a whole call. */
  typed: string;
  client?: string;

  /** The state of the workspace that the answers are for. */
  analysed: unknown;
}

/** Every agent's answer to one call, the most trusting first. */
export function CallAnswers({ typed, client, analysed }: CallAnswersProps): ReactNode {
  const session = useSession();
  const guess = kindOfTyped(typed);
  const [choice, setChoice] = useState<{ guess?: CallKind; kind: CallKind }>();
  const kind = choice && choice.guess === guess ? choice.kind : guess;
  const call = kind ? `${kind}(${typed})` : typed;
  const { result = [], error } = useAnswer(
    useCallback(
      async () => (analysed ? session.ask((engine) => engine.askAll(call, client)) : undefined),
      [session, analysed, call, client],
    ),
  );

  const placeOf = ({ answer }: AgentAnswer): number => ORDER.indexOf(answer ?? 'unknown');
  const shown = result.toSorted((a, b) => placeOf(a) - placeOf(b));
  const amounts = Array.from(
    groupBy(shown, ({ answer = 'unknown' }) => answer),
    ([answer, { length }]) => `${digitsOf(length)} ${answer}`,
  );
  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 pb-1.5">
        {kind && (
          <Segmented
            label="Kind of call"
            value={kind}
            choices={CALL_KINDS}
            onChange={(chosen) => setChoice({ guess, kind: chosen })}
          />
        )}
        <p role="status" className="text-sm text-muted">
          {amounts.join(' · ')}
        </p>
      </div>
      {error !== undefined && (
        <Notice banner severity="error">
          <Message text={error} />
        </Notice>
      )}
      <VirtualList focusable label="Answers" items={shown} rowHeight={60} keyOf={({ id }) => id}>
        {(agent) => <AnswerRow agent={agent} />}
      </VirtualList>
      <p className="shrink-0 border-t px-3 py-1.5 text-xs text-muted">{NOT_KNOWN}</p>
    </>
  );
}
