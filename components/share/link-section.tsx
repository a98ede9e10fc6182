'use client';

import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import type { SharedLink } from '@/lib/engine/engine';
import { isLocalOnly, LONG_LINK, LONGEST_LINK } from '@/lib/links/link';
import { useHasServer } from '@/lib/session/host';
import { usePreferences } from '@/lib/session/preferences';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';
import { Segmented } from '../ui/segmented';
import { LinkField } from './link-field';
import { ShortLinkMaker } from './short-link-maker';
import type { ShareAddress } from './use-share-address';

const KINDS = [
  ['long', 'Self-contained link'],
  ['short', 'Short link'],
] as const;

const WHAT_LEAVES = {
  long: 'The items travel inside the link, and no server receives them. It cannot be revoked.',
  short:
    'This browser encrypts the items. The server gets only the ciphertext and its lifetime; the key stays in the link. You can revoke it from this browser.',
};

interface LinkSectionProps {
  /** Absent while it is being worked out. */
  shared?: SharedLink;
  address: ShareAddress;
}

function AddressField({ address: { usual, fault } }: Pick<LinkSectionProps, 'address'>): ReactNode {
  const typed = usePreferences((preferences) => preferences.shareUrl);
  return (
    <>
      <label className="flex items-center gap-2 text-sm whitespace-nowrap">
        Opens in
        <input
          type="url"
          value={typed}
          placeholder={usual}
          aria-invalid={fault !== undefined}
          onChange={({ target }) => usePreferences.setState({ shareUrl: target.value })}
          className="control font-mono text-sm"
        />
      </label>
      {fault && (
        <p className="-mt-1.5 text-sm text-error">
          <Message text={fault} />
        </p>
      )}
    </>
  );
}

export function LinkSection({ shared, address }: LinkSectionProps): ReactNode {
  const hasServer = useHasServer();
  const [kind, setKind] = useState<'long' | 'short'>('long');
  const link = shared ? address.linkTo(shared.fragment) : '';
  const isLocal =
    kind === 'long' ? address.isLocal && !address.fault : isLocalOnly(location.origin);
  const instead = shared && (
    <>
      {hasServer && (
        <Button small onClick={() => setKind('short')}>
          Make it short
        </Button>
      )}
      <Button small icon={Download} onClick={() => saveFile(filesAsZip(shared.files, shared.name))}>
        Download as a file
      </Button>
    </>
  );
  return (
    <section aria-label="As a link" className="flex flex-col gap-3 border-t pt-3">
      {hasServer && <Segmented label="Length" value={kind} choices={KINDS} onChange={setKind} />}
      <p className="text-sm text-muted not-first:-mt-1.5">{WHAT_LEAVES[kind]}</p>
      {kind === 'long' ? (
        <>
          <AddressField address={address} />
          <LinkField link={link.length <= LONGEST_LINK ? link : ''} isMain={!address.isLocal} />
        </>
      ) : (
        <ShortLinkMaker shared={shared} />
      )}
      {kind === 'long' && link.length > LONG_LINK && (
        <Notice severity="warning" actions={instead}>
          This link is {count(link.length, 'character')} long,{' '}
          {link.length > LONGEST_LINK
            ? 'more than a browser can open.'
            : 'and chat tools may cut it.'}
        </Notice>
      )}
      {isLocal && (
        <Notice severity="warning">
          This address is this computer’s own.{' '}
          <Message
            text={
              kind === 'long'
                ? 'For a link that opens elsewhere, give that of a designer on the web. `rolesmith site` makes one.'
                : 'A short link opens on no other computer.'
            }
          />
        </Notice>
      )}
    </section>
  );
}
