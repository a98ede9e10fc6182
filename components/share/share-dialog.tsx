import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count, joinWords, quote } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import type { ShareRequest } from '@/lib/share/collect';
import { LONG_LINK, LONGEST_LINK } from '@/lib/share/link';
import { useSession } from '@/lib/store/context';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { SecretNotice } from '../ui/export-notices';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';

const SCOPES = [
  ['role', 'This role and what it needs'],
  ['workspace', 'Whole workspace'],
] as const;

const MOST_NAMES = 8;

function contents(roles: string[]): string {
  const names = roles.slice(0, MOST_NAMES).map(quote);
  const rest = roles.length > MOST_NAMES ? [`${roles.length - MOST_NAMES} more`] : [];
  return `It holds ${count(roles.length, 'role')}: ${joinWords([...names, ...rest])}.`;
}

interface ShareDialogProps {
  /** Share the comparison under way, rather than roles. */
  comparison?: boolean;
  onClose: () => void;
}

export function ShareDialog({ comparison, onClose }: ShareDialogProps): ReactNode {
  const session = useSession();
  const [scope, setScope] = useState<ShareRequest['scope']>(comparison ? 'comparison' : 'role');
  const ask = useCallback(() => {
    const { openId: open, name } = session.state;
    return session.ask((engine) => engine.share({ scope, open, name }));
  }, [session, scope]);
  const { result: shared, error, pending } = useAnswer(ask);

  const link = shared ? `${location.origin}/share#${shared.fragment}` : '';
  const usable = !pending && link !== '' && link.length <= LONGEST_LINK;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const fileInstead = shared && (
    <Button icon={Download} onClick={() => saveFile(filesAsZip(shared.files, shared.name))}>
      Download as a file
    </Button>
  );

  return (
    <Dialog
      title={comparison ? 'Share this comparison' : 'Share'}
      description="The roles travel inside the link; no server receives them. Anyone who has it can read them, and it cannot be revoked."
      onClose={onClose}
    >
      {!comparison && (
        <Segmented label="What to share" value={scope} choices={SCOPES} onChange={setScope} />
      )}
      <div className="flex gap-2">
        <input
          readOnly
          aria-label="Link"
          value={usable ? link : ''}
          onFocus={(event) => event.target.select()}
          className="control font-mono text-sm"
        />
        <CopyButton variant="primary" text={link} disabled={!usable}>
          Copy link
        </CopyButton>
      </div>
      {error && <Notice severity="error">{error} Export them as a zip instead.</Notice>}
      {shared && (
        <p className="text-sm text-muted">
          <Message text={contents(shared.roles)} />
        </p>
      )}
      <SecretNotice secrets={shared?.secrets ?? []} />
      {link.length > LONG_LINK && (
        <Notice severity="warning" actions={fileInstead}>
          This link is {count(link.length, 'character')} long,{' '}
          {link.length > LONGEST_LINK
            ? 'more than a browser can open.'
            : 'and chat tools may cut it.'}{' '}
          A file can be dropped on the designer instead.
        </Notice>
      )}
      {isLocal && (
        <Notice severity="info">
          The address is this computer’s. On another one, the link opens if Rolesmith is running
          there on the same port.
        </Notice>
      )}
    </Dialog>
  );
}
