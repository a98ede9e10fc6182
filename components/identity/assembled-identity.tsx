import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { IDENTITY_PATH } from '@/lib/core/identity/roster';
import type { RosterListing } from '@/lib/core/review/assemble-role';
import { useSession, useWorkspace } from '@/lib/session/context';
import { startFromIdentity } from '@/lib/session/identity-actions';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { FileText } from '../ui/file-text';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { useAnswer } from '../ui/use-answer';
import { IdentityFacts } from './identity-facts';

type Listed = RosterListing['identities'][number];

function BaseButton({ identity }: { identity: Listed }): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const { base } = identity;
  if (base) {
    return (
      <Button
        small
        variant="link"
        onClick={() => session.reveal({ id: base.id, path: IDENTITY_PATH, source: 'link' })}
      >
        Base: {base.name}
      </Button>
    );
  }
  return (
    !readOnly && (
      <Button small icon={Plus} onClick={() => startFromIdentity(session, identity)}>
        Start a role
      </Button>
    )
  );
}

export function AssembledIdentity({
  identity,
  traits,
}: {
  identity: Listed;
  traits: RosterListing['traits'];
}): ReactNode {
  const session = useSession();
  const analysed = useWorkspace((state) => state.analysed);
  const [includeTraits, setIncludeTraits] = useState(false);
  const { name: role, tier, list, description } = identity;
  const ask = useCallback(
    async () => analysed && session.ask((engine) => engine.assemble({ role, includeTraits })),
    [session, analysed, role, includeTraits],
  );
  const { result } = useAnswer(ask);
  const command = `assemble-role --role ${role}${includeTraits ? ' --include-traits' : ''}`;

  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <div className="flex flex-col gap-1 border-b px-3 py-2">
        <div className="flex items-center gap-1.5">
          <h3 className="truncate font-semibold">{role}</h3>
          <Badge>{tier}</Badge>
          <Badge>{list}</Badge>
          <span className="mr-auto" />
          <BaseButton identity={identity} />
        </div>
        <p className="text-sm text-muted">{description}</p>
        <label className="flex h-6 items-center gap-2 text-sm">
          <input
            type="checkbox"
            checked={includeTraits}
            onChange={() => setIncludeTraits(!includeTraits)}
          />
          Include the roster’s traits
        </label>
      </div>
      {result?.assembled === false &&
        result.violations.map(({ detail }) => (
          <Notice key={detail} banner severity="error">
            <Message text={detail} />
          </Notice>
        ))}
      {result?.assembled && <IdentityFacts identity={result.identity} />}
      <details className="border-t px-3 py-2 text-sm">
        <summary className="font-semibold">As JSON</summary>
        {result && <FileText file={{ path: command, text: JSON.stringify(result, null, 2) }} />}
      </details>
      <details className="border-t px-3 py-2 text-sm">
        <summary className="font-semibold">What the traits say</summary>
        <dl className="flex flex-col gap-1.5 pt-2">
          {traits.map(({ name, ports }) => (
            <div key={name}>
              <dt className="font-mono font-medium">{name}</dt>
              {Object.entries(ports).map(([port, text]) => (
                <dd key={port} className="text-muted">
                  <Badge>{port}</Badge> {text}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
