import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count, someNames } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import type { ShareRequest } from '@/lib/share/collect';
import { isLocalOnly, LONG_LINK, LONGEST_LINK } from '@/lib/share/link';
import { useSession } from '@/lib/store/context';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { SecretNotice } from '../ui/export-notices';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { LinkField } from './link-field';
import { ShortLinkMaker } from './short-link-maker';

const SCOPES = [
  ['role', 'This role and what it needs'],
  ['workspace', 'Whole workspace'],
] as const;

const KINDS = [
  ['long', 'Self-contained link'],
  ['short', 'Short link'],
] as const;

const WHAT_LEAVES = {
  long: 'The roles travel inside the link, and no server receives them. It cannot be revoked.',
  short:
    'This browser encrypts the roles. The server gets only the ciphertext and its lifetime; the key stays in the link. You can revoke it from this browser.',
};

const MOST_NAMES = 8;

function contents(roles: string[]): string {
  return `It holds ${count(roles.length, 'role')}: ${someNames(roles, MOST_NAMES)}.`;
}

interface ShareDialogProps {
  /** Share the comparison under way, rather than roles. */
  comparison?: boolean;
  onClose: () => void;
}

export function ShareDialog({ comparison, onClose }: ShareDialogProps): ReactNode {
  const session = useSession();
  const [scope, setScope] = useState<ShareRequest['scope']>(comparison ? 'comparison' : 'role');
  const [kind, setKind] = useState<'long' | 'short'>('long');
  const ask = useCallback(() => {
    const { openId: open, name } = session.state;
    return session.ask((engine) => engine.share({ scope, open, name }));
  }, [session, scope]);
  const { result: shared, error, pending } = useAnswer(ask);

  const link = shared ? `${location.origin}/share#${shared.fragment}` : '';
  const usable = !pending && link.length <= LONGEST_LINK;
  const instead = shared && (
    <>
      <Button small onClick={() => setKind('short')}>
        Make it short
      </Button>
      <Button small icon={Download} onClick={() => saveFile(filesAsZip(shared.files, shared.name))}>
        Download as a file
      </Button>
    </>
  );

  return (
    <Dialog
      title={comparison ? 'Share this comparison' : 'Share'}
      description="Anyone who has the link can read these roles, and nobody can change yours through it."
      onClose={onClose}
    >
      {!comparison && (
        <Segmented label="What to share" value={scope} choices={SCOPES} onChange={setScope} />
      )}
      {shared && (
        <p className="-mt-1.5 text-sm text-muted">
          <Message text={contents(shared.roles)} />
        </p>
      )}
      <Segmented label="Length" value={kind} choices={KINDS} onChange={setKind} />
      <p className="-mt-1.5 text-sm text-muted">{WHAT_LEAVES[kind]}</p>
      <SecretNotice secrets={shared?.secrets ?? []} />
      {kind === 'long' ? (
        <LinkField link={usable ? link : ''} />
      ) : (
        <ShortLinkMaker shared={pending ? undefined : shared} />
      )}
      {error && <Notice severity="error">{error} Export them as a zip instead.</Notice>}
      {kind === 'long' && link.length > LONG_LINK && (
        <Notice severity="warning" actions={instead}>
          This link is {count(link.length, 'character')} long,{' '}
          {link.length > LONGEST_LINK
            ? 'more than a browser can open.'
            : 'and chat tools may cut it.'}
        </Notice>
      )}
      {isLocalOnly(location.origin) && (
        <Notice severity="warning">
          This address is this computer’s own.{' '}
          {kind === 'long'
            ? 'On another one, the link opens only if Rolesmith runs there on the same port.'
            : 'A short link opens on no other computer.'}
        </Notice>
      )}
    </Dialog>
  );
}
