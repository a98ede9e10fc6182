import type { ReactNode } from 'react';
import type { RunnableClient } from '@/lib/core/clients/formats';
import { count } from '@/lib/core/document/wording';
import type { Observation } from '@/lib/core/try/observe';
import { tokensIn, type Part } from '@/lib/core/try/parts';
import type { Prediction } from '@/lib/core/try/predict';
import { Badge } from '../ui/badge';
import { Card } from '../ui/cards';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { PartRow } from './part-row';

interface RequestCardProps {
  client: RunnableClient;
  predicted: Prediction;
  observed?: Observation;
  canRun: boolean;
}

/** The entries of a list of skills make one row, with whatever stands between them. */
function rowsOf(parts: readonly Part[]): Part[][] {
  const isEntry = ({ kind }: Part): boolean => kind === 'skills';
  const [first, last] = [parts.findIndex(isEntry), parts.findLastIndex(isEntry)];
  return parts.flatMap((part, index) => {
    if (index === first) return [parts.slice(first, last + 1)];
    return index > first && index <= last ? [] : [[part]];
  });
}

function predictedTools({ run }: RunnableClient, { tools }: Prediction): string[] {
  return Object.entries(run.tools).flatMap(([name, tool]) => {
    if (tools[tool] === 'no') return [];
    return tools[tool] === 'maybe' ? `${name} (may be held back)` : name;
  });
}

function noteOf({ client, predicted, observed, canRun }: RequestCardProps): string {
  const { parts } = observed ?? predicted;
  const own = count(tokensIn(parts.filter(({ file }) => file !== undefined)), 'token');
  if (observed)
    return `About ${count(tokensIn(parts), 'token')}, at four bytes a token. Your files give ${own}.`;
  const run = canRun
    ? 'A run shows them.'
    : 'Open the folder with “rolesmith serve” to run it and see them.';
  return `Your files give about ${own}, at four bytes a token. ${client.label}’s own text and tools come on top. ${run}`;
}

/** All that the model is sent for an agent, in order. */
export function RequestCard(props: RequestCardProps): ReactNode {
  const { client, predicted, observed } = props;
  if (predicted.loads === 'no' && !observed)
    return (
      <Notice severity="warning">
        <p className="font-medium">{client.label} is predicted not to load this agent.</p>
        <Message text={predicted.reason ?? ''} />
      </Notice>
    );

  const rows = rowsOf((observed ?? predicted).parts);
  const largest = Math.max(1, ...rows.map(tokensIn));
  return (
    <Card
      title={observed ? 'What the model was sent' : 'What the model will be sent'}
      note={noteOf(props)}
      tools={<Badge>{observed ? `Sent by ${client.label}` : 'Predicted'}</Badge>}
    >
      <ol key={observed ? 'sent' : 'predicted'}>
        {rows.map((parts, index) => (
          <PartRow
            key={`${index} ${parts[0]?.id ?? ''}`}
            parts={parts}
            client={client.label}
            largest={largest}
            tools={observed?.tools ?? predictedTools(client, predicted)}
            compared={observed && { predicted: predicted.parts, sent: observed.parts }}
          />
        ))}
      </ol>
    </Card>
  );
}
