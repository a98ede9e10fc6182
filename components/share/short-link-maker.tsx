import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { errorMessage } from '@/lib/core/document/wording';
import type { SharedLink } from '@/lib/engine/engine';
import { madeLinks, makeShortLink, revokeMadeLink, type MadeLink } from '@/lib/session/made-links';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Notice } from '../ui/notice';
import { timeText } from '../ui/time-text';
import { LinkField } from './link-field';

const DAY = 86_400;
const LIFETIMES = [
  [DAY, 'Expires in a day'],
  [7 * DAY, 'Expires in a week'],
  [30 * DAY, 'Expires in 30 days'],
  [0, 'Never expires'],
] as const;

function MadeRow({ link, onRevoke }: { link: MadeLink; onRevoke: () => void }): ReactNode {
  const { name, path, madeAt, expiresAt } = link;
  return (
    <li className="flex items-center gap-1 py-1.5 pr-1.5 pl-3">
      <div className="mr-auto min-w-0">
        <p className="truncate font-medium">{name}</p>
        <p className="text-xs text-muted">
          {timeText(madeAt)} ·{' '}
          {expiresAt ? `until ${timeText(Date.parse(expiresAt))}` : 'never expires'}
        </p>
      </div>
      <CopyButton small variant="ghost" text={location.origin + path}>
        Copy
      </CopyButton>
      <Button small variant="link" onClick={onRevoke}>
        Revoke
      </Button>
    </li>
  );
}

/** Nothing leaves the browser until the button is pressed. */
export function ShortLinkMaker({ shared }: { shared: SharedLink | undefined }): ReactNode {
  const [lifetime, setLifetime] = useState(30 * DAY);
  const [links, setLinks] = useState(madeLinks);
  const [made, setMade] = useState<{ link: MadeLink; of: string }>();
  const [status, setStatus] = useState<{ busy?: boolean; fault?: string }>({});

  const onServer = (work: () => Promise<void>): void => {
    setStatus({ busy: true });
    work().then(
      () => setStatus({}),
      (error: unknown) => setStatus({ fault: errorMessage(error) }),
    );
  };
  const make = ({ name, fragment }: SharedLink): void =>
    onServer(async () => {
      const link = await makeShortLink(name, fragment, lifetime || undefined);
      setMade({ link, of: fragment });
      setLinks((earlier) => [link, ...earlier]);
    });
  const revoke = (link: MadeLink): void =>
    onServer(async () => {
      await revokeMadeLink(link);
      setLinks((earlier) => earlier.filter((other) => other !== link));
    });
  const current =
    made?.of === shared?.fragment && made && links.includes(made.link) ? made.link : undefined;

  return (
    <>
      {current ? (
        <LinkField link={location.origin + current.path} />
      ) : (
        <div className="flex gap-2">
          <select
            aria-label="Lifetime"
            value={lifetime}
            onChange={(event) => setLifetime(Number(event.target.value))}
            className="control"
          >
            {LIFETIMES.map(([seconds, label]) => (
              <option key={seconds} value={seconds}>
                {label}
              </option>
            ))}
          </select>
          <Button
            variant="primary"
            icon={Lock}
            disabled={!shared || status.busy}
            onClick={() => shared && make(shared)}
          >
            Encrypt and upload
          </Button>
        </div>
      )}
      {status.fault && <Notice severity="error">{status.fault}</Notice>}
      {links.length > 0 && (
        <section className="order-last flex flex-col gap-1">
          <h3 className="text-sm font-medium">Short links made in this browser</h3>
          <ul className="max-h-44 divide-y overflow-auto rounded-lg border">
            {links.map((link) => (
              <MadeRow key={link.id} link={link} onRevoke={() => revoke(link)} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
