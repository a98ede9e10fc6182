import { Download, FileUp } from 'lucide-react';
import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { LIMITS } from '@/lib/core/document/limits';
import { agentsText, type Agent } from '@/lib/core/review/assignment/agents';
import type { AgentsReading } from '@/lib/core/review/assignment/read-agents';
import { useSession } from '@/lib/session/context';
import { Button } from '../ui/button';
import { saveFile } from '../ui/save-file';
import { attempt } from '../ui/toasts';

interface AgentsFileButtonsProps {
  agents: readonly Agent[];
  /** False if the saved file could not be loaded again. */
  savable: boolean;
  onRead: (reading: AgentsReading) => void;
}

// UTF-16 takes up to twice the bytes, so this much is enough to tell that a file is too large.
const MOST_BYTES = LIMITS.documentBytes * 4;

export function AgentsFileButtons({ agents, savable, onRead }: AgentsFileButtonsProps): ReactNode {
  const session = useSession();
  const picker = useRef<HTMLInputElement>(null);

  const load = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    onRead(await session.ask((engine) => engine.readAgents(file.name, bytes)));
  };
  const onPick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) attempt(() => load(file));
    target.value = '';
  };
  const save = (): void => {
    const bytes = new TextEncoder().encode(agentsText(agents));
    saveFile({ fileName: 'agents.yaml', mediaType: 'application/yaml', bytes });
  };

  return (
    <>
      <Button small variant="ghost" icon={FileUp} onClick={() => picker.current?.click()}>
        Load file
      </Button>
      <Button small variant="ghost" icon={Download} disabled={!savable} onClick={save}>
        Save file
      </Button>
      <input ref={picker} type="file" accept=".yaml,.yml,.json" hidden onChange={onPick} />
    </>
  );
}
