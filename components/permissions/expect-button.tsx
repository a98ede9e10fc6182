import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import { holdingIn } from '@/lib/core/review/permissions/cells';
import { expectationText, type Expectation } from '@/lib/core/workspace/expectation';
import { useSession } from '@/lib/session/context';
import { Button } from '../ui/button';
import { attempt, notifyStep } from '../ui/toasts';
import type { ChosenCell } from './cell-notes';

/** What a cell says now, as something that must stay true. */
function expectationOf({ row, column, cell, query }: ChosenCell): Omit<Expectation, 'index'> {
  const isAlwaysAsked = cell.state === 'asks' && cell.approved.length === 0;
  const held = isAlwaysAsked ? 'never_unasked' : 'can';
  return {
    agents: row.name,
    client: row.client ?? query.client,
    kind: holdingIn(cell) ? held : 'never',
    what: column.tool,
  };
}

export function ExpectButton({ chosen }: { chosen: ChosenCell }): ReactNode {
  const session = useSession();
  const expectation = expectationOf(chosen);
  const text = expectationText(expectation);
  const add = async (): Promise<void> => {
    const configuration = await session.ask((engine) => engine.addExpectation(expectation));
    const step = session.change({
      label: 'new expectation',
      files: [[CONFIGURATION_FILE, configuration]],
    });
    if (step) notifyStep(session, step, `${quote(CONFIGURATION_FILE)} now expects that ${text}.`);
  };
  return (
    <Button
      small
      icon={ShieldCheck}
      title={`It becomes an error unless ${text.replaceAll('`', '')}.`}
      onClick={() => attempt(add)}
    >
      Expect this
    </Button>
  );
}
