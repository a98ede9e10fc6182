import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import { edgeVerb, type GraphEdge, type GraphNode } from '@/lib/core/review/graph/build-graph';
import { useSession } from '@/lib/session/context';
import { IconButton } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { useRefusal } from './use-reference-edits';

function dismissRefusal(): void {
  useRefusal.setState({ refusal: undefined });
}

/** Stays until it is dismissed, or until the text changes. */
export function RefusalNotice(): ReactNode {
  const { store } = useSession();
  const message = useRefusal(({ refusal }) => refusal?.message);
  useEffect(
    () => store.subscribe(({ files }, previous) => files !== previous.files && dismissRefusal()),
    [store],
  );
  if (message === undefined) return null;
  return (
    <Notice
      banner
      severity="error"
      actions={<IconButton icon={X} label="Dismiss" onClick={dismissRefusal} />}
    >
      <Message text={`${message} Nothing was changed.`} />
    </Notice>
  );
}

interface PathNoticeProps {
  way: readonly GraphEdge[];
  nodes: ReadonlyMap<string, GraphNode>;
  onClose: () => void;
}

const MOST_STEPS = 8;

export function PathNotice({ way, nodes, onClose }: PathNoticeProps): ReactNode {
  const nameOf = (id: string): string => quote(nodes.get(id)?.name ?? id);
  const steps = way.map((edge) => `${nameOf(edge.from)} ${edgeVerb(edge)} ${nameOf(edge.to)}`);
  const more = steps.length > MOST_STEPS ? [`and ${steps.length - MOST_STEPS} steps more`] : [];
  const text =
    [...steps.slice(0, MOST_STEPS), ...more].join('; ') ||
    'No edge that is switched on connects these two items';
  return (
    <Notice
      banner
      severity="info"
      actions={<IconButton icon={X} label="Show all items" onClick={onClose} />}
    >
      <Message text={`${text}.`} />
    </Notice>
  );
}
