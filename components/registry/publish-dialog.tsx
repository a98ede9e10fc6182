import { useCallback, useState, type ReactNode } from 'react';
import type { RegistryStatus } from '@/lib/api-client/registry/answers';
import { ownRegistry } from '@/lib/session/registry-actions';
import { Dialog } from '../ui/dialog';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { attempt } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { PublishReview } from './publish-review';
import { CLOSED_REASON, TokenForm } from './token-form';

function SignIn({ onAnswer }: { onAnswer: (status: RegistryStatus) => void }): ReactNode {
  const [wasWrong, setWasWrong] = useState(false);
  const signIn = async (form: HTMLFormElement): Promise<void> => {
    const status = await ownRegistry().signIn(new FormData(form).get('token') as string);
    setWasWrong(status.access !== 'publish');
    onAnswer(status);
  };
  return (
    <TokenForm
      wasWrong={wasWrong}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => signIn(event.currentTarget));
      }}
    />
  );
}

export function PublishDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { result, error } = useAnswer(useCallback(() => ownRegistry().status(), []));
  const [signedIn, setSignedIn] = useState<RegistryStatus>();
  const status = signedIn ?? result;
  const onLockedOut = useCallback(() => setSignedIn({ access: 'none', hasToken: true }), []);
  const failure = error ?? result?.outage;
  const isOpen = status?.access === 'publish' && failure === undefined;

  let gate = <p className="text-sm text-muted">Asking the registry…</p>;
  if (failure !== undefined) gate = <Notice severity="error">{failure}</Notice>;
  else if (status?.hasToken) gate = <SignIn onAnswer={setSignedIn} />;
  else if (status) {
    gate = (
      <Notice severity="warning">
        <Message text={CLOSED_REASON} />
      </Notice>
    );
  }
  return (
    <Dialog
      title="Publish to the registry"
      description="A published version can never be changed or removed. The roles go in together, or not at all."
      bare={isOpen}
      onClose={onClose}
    >
      {isOpen ? <PublishReview onClose={onClose} onLockedOut={onLockedOut} /> : gate}
    </Dialog>
  );
}
