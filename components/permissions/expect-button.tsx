import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdingIn } from '@/lib/core/review/permissions/cells';
import { expectationText, type Expectation } from '@/lib/core/workspace/expectation';
import { Button } from '../ui/button';
import { useExpect } from '../ui/use-expect';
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
  const expect = useExpect();
  const expectation = expectationOf(chosen);
  const text = expectationText(expectation);
  return (
    <Button
      small
      icon={ShieldCheck}
      title={`It becomes an error unless ${text.replaceAll('`', '')}.`}
      onClick={() => expect(expectation, text)}
    >
      Expect this
    </Button>
  );
}
