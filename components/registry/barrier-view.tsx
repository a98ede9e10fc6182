import { DatabaseZap, Lock, SearchX } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Barrier, SearchParams } from '@/lib/server/registry/visit';
import { LinkButton } from '../ui/link-button';
import { Message } from '../ui/message';
import { EmptyState } from '../ui/notice';
import { CLOSED_REASON, TokenForm } from './token-form';

function WholePage(props: ComponentProps<typeof EmptyState>): ReactNode {
  return (
    <>
      <h1 className="sr-only">Registry</h1>
      <EmptyState {...props} />
    </>
  );
}

export function NotInRegistry(): ReactNode {
  return (
    <WholePage icon={SearchX} title="The registry has no such role or version">
      <LinkButton href="/registry">Browse the registry</LinkButton>
    </WholePage>
  );
}

interface BarrierViewProps {
  barrier: Barrier;
  /** Where signing in leads back to. */
  address: string;
  params: SearchParams;
}

/** The same for a role that exists and one that does not. */
export function BarrierView({ barrier, address, params }: BarrierViewProps): ReactNode {
  if (barrier.state === 'down') {
    return (
      <WholePage icon={DatabaseZap} title="The registry cannot be read">
        <p role="alert">{barrier.reason}</p>
      </WholePage>
    );
  }
  if (!barrier.hasToken) {
    return (
      <WholePage icon={Lock} title="This registry is closed">
        <p>
          <Message text={CLOSED_REASON} />
        </p>
      </WholePage>
    );
  }
  return (
    <WholePage icon={Lock} title="This registry is private">
      <p>Sign in with your team’s token. This browser then stays signed in for 30 days.</p>
      <TokenForm
        method="post"
        action="/api/v1/registry/session"
        wasWrong={params.token === 'wrong'}
      >
        <input type="hidden" name="next" value={address} />
      </TokenForm>
    </WholePage>
  );
}
