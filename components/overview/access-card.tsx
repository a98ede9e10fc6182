import { useMemo, type ReactNode } from 'react';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { hasAnyTool } from '@/lib/drawing/grouping';
import { useWorkspace } from '@/lib/session/context';
import { isSelectable } from '@/lib/session/selection';
import { showView } from '@/lib/session/view';
import { Badge, ClientLabel } from '../ui/badge';
import { Button } from '../ui/button';
import { Card, FirstRows, ItemRow } from '../ui/cards';

interface Access {
  id: string;
  client?: string;
  labels: string[];
}

function labelsOf(role: RoleSummary): string[] {
  if (!role.abilities) return ['unknown'];
  if (hasAnyTool(role)) return ['any tool'];
  const { write, run } = role.abilities;
  const edits = write?.through.some((form) => !run?.through.includes(form));
  return [
    ...(edits ? ['writes'] : []),
    ...(run ? [run.limited ? 'some commands' : 'commands'] : []),
  ];
}

function accessOf(roles: readonly RoleSummary[]): { agents: number; able: Access[] } {
  const agents = roles.filter((role) => isSelectable(role) && role.use === 'agent');
  const able = agents.map((role) => ({ id: role.id, client: role.client, labels: labelsOf(role) }));
  const rankOf = ({ labels }: Access): number => (labels.includes('any tool') ? 3 : labels.length);
  return { agents: agents.length, able: able.filter(rankOf).sort((a, b) => rankOf(b) - rankOf(a)) };
}

export function AccessCard(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const { agents, able } = useMemo(() => accessOf(roles), [roles]);
  if (agents === 0) return null;

  const note = `${digitsOf(able.length)} of ${count(agents, 'agent')}, at once or after a yes. Whoever can run commands can write files too.`;
  const tools = (
    <Button small variant="link" onClick={() => showView('permissions')}>
      All permissions
    </Button>
  );
  return (
    <Card title="Who can write or run commands" note={note} tools={tools}>
      <FirstRows items={able}>
        {({ id, client, labels }) => (
          <ItemRow id={id}>
            <ClientLabel client={client} />
            {labels.map((label) => (
              <Badge key={label}>{label}</Badge>
            ))}
          </ItemRow>
        )}
      </FirstRows>
    </Card>
  );
}
