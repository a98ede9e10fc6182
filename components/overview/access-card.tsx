import { useMemo, type ReactNode } from 'react';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { abilityOf, usableForms } from '@/lib/core/tools/access';
import type { ToolLimits } from '@/lib/core/tools/algebra';
import { useWorkspace } from '@/lib/store/context';
import { showReview } from '@/lib/store/preferences';
import { isSelectable } from '@/lib/store/selection';
import { Badge, ClientLabel } from '../ui/badge';
import { Button } from '../ui/button';
import { Card, FirstRows, ItemRow } from './parts';

interface Access {
  id: string;
  client?: string;
  labels: string[];
}

function labelsOf(limits: ToolLimits | undefined): string[] {
  if (!limits) return ['unknown'];
  if (!limits.allowed && !limits.denied?.length) return ['any tool'];
  const shell = abilityOf(limits, 'run');
  const writes = ['Edit', 'Write'].some((tool) => usableForms(limits, tool).length > 0);
  return [
    ...(writes ? ['writes'] : []),
    ...(shell ? [shell.limited ? 'some commands' : 'commands'] : []),
  ];
}

function accessOf(roles: readonly RoleSummary[]): { agents: number; able: Access[] } {
  const agents = roles.filter((role) => isSelectable(role) && role.use === 'agent');
  const able = agents.map(({ id, client, limits }) => ({ id, client, labels: labelsOf(limits) }));
  const rankOf = ({ labels }: Access): number => (labels.includes('any tool') ? 3 : labels.length);
  return { agents: agents.length, able: able.filter(rankOf).sort((a, b) => rankOf(b) - rankOf(a)) };
}

export function AccessCard(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const { agents, able } = useMemo(() => accessOf(roles), [roles]);
  if (agents === 0) return null;

  const note = `${digitsOf(able.length)} of ${count(agents, 'agent')}, by their own files. Whoever can run commands can write files too.`;
  const tools = (
    <Button small variant="link" onClick={() => showReview('permissions')}>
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
