'use client';

import { useCallback, useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { isError } from '@/lib/core/document/problem';
import { count, someNames } from '@/lib/core/document/wording';
import type { ShareRequest } from '@/lib/links/collect';
import { useSession } from '@/lib/session/context';
import { Dialog } from '../ui/dialog';
import { SecretNotice } from '../ui/export-notices';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { LinkSection } from './link-section';
import { PageSection } from './page-section';
import { useShareAddress } from './use-share-address';

const SCOPES = [
  ['role', 'This item and what it needs'],
  ['workspace', 'Whole workspace'],
] as const;

const MOST_NAMES = 8;

interface ShareDialogProps {
  /** Share the comparison under way, rather than items. */
  comparison?: boolean;
  onClose: () => void;
}

function Yes({ children, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex gap-2 text-sm">
      <input type="checkbox" className="mt-0.5" {...rest} />
      <span>{children}</span>
    </label>
  );
}

export function ShareDialog({ comparison, onClose }: ShareDialogProps): ReactNode {
  const session = useSession();
  // A yes is for what was on the screen, so another scope starts without.
  const [choice, setChoice] = useState<Omit<ShareRequest, 'name'>>({
    scope: comparison ? 'comparison' : 'role',
  });
  const request = useMemo(
    () => ({ ...choice, open: session.state.openId, name: session.state.name }),
    [session, choice],
  );
  const { result, error, pending } = useAnswer(
    useCallback(() => session.ask((engine) => engine.share(request)), [session, request]),
  );
  const shared = pending || (result?.files.length === 0 && !comparison) ? undefined : result;
  const address = useShareAddress(result?.shareUrl);
  // Settled once, so that typing an address does not move its field.
  const [leadsWithPage, setLeadsWithPage] = useState<boolean>();
  if (leadsWithPage === undefined && !pending) setLeadsWithPage(address.isLocal);
  const { roles = [], secrets = [], privateFiles = [] } = result ?? {};
  const paths = new Set(result?.files.map(([path]) => path));
  const broken = session.state.roles
    .filter(({ file, problems }) => paths.has(file) && problems.some(isError))
    .map(({ name }) => name);
  const page = <PageSection request={shared && request} isMain={address.isLocal} />;

  return (
    <Dialog
      title={comparison ? 'Share this comparison' : 'Share'}
      description="Whoever gets this can read it, and cannot change your files through it."
      onClose={onClose}
    >
      {!comparison && (
        <Segmented
          label="What to share"
          value={choice.scope}
          choices={SCOPES}
          onChange={(scope) => setChoice({ scope })}
        />
      )}
      {roles.length > 0 && (
        <p className="text-sm text-muted not-first:-mt-1.5">
          <Message
            text={`It holds ${count(roles.length, 'item')}: ${someNames(roles, MOST_NAMES)}.`}
          />
        </p>
      )}
      {broken.length > 0 && (
        <Notice severity="warning">
          <Message
            text={`There are errors in ${someNames(broken, MOST_NAMES)}. Whoever gets this may be unable to use it.`}
          />
        </Notice>
      )}
      {privateFiles.length > 0 && (
        <Yes
          checked={choice.withPrivate ?? false}
          onChange={({ target }) => setChoice({ scope: choice.scope, withPrivate: target.checked })}
        >
          <Message text={`Add what is private: ${someNames(privateFiles, MOST_NAMES)}`} />
        </Yes>
      )}
      <SecretNotice secrets={secrets} />
      {secrets.length > 0 && (
        <Yes
          checked={choice.withSecrets ?? false}
          onChange={({ target }) => setChoice({ ...choice, withSecrets: target.checked })}
        >
          Keep that in the link. Otherwise, and in a page always, a word stands in its place.
        </Yes>
      )}
      {error && <Notice severity="error">{error} Export them as a zip instead.</Notice>}
      {leadsWithPage && page}
      {leadsWithPage !== undefined && <LinkSection shared={shared} address={address} />}
      {leadsWithPage === false && page}
    </Dialog>
  );
}
