import type { ReactNode } from 'react';
import { count, digitsOf, quote } from '@/lib/core/document/wording';
import type { Refusal } from '@/lib/core/export/export-manifests';
import type { Secret } from '@/lib/core/document/secrets';
import { Message } from './message';
import { Notice } from './notice';

const MOST_SHOWN = 5;

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <>
      <p className="font-semibold">{title}</p>
      {lines.slice(0, MOST_SHOWN).map((line, index) => (
        <p key={index}>
          <Message text={line} />
        </p>
      ))}
      {lines.length > MOST_SHOWN && <p>And {digitsOf(lines.length - MOST_SHOWN)} more.</p>}
    </>
  );
}

export function RefusalNotice({
  refused,
  banner,
}: {
  refused: readonly Refusal[];
  banner?: boolean;
}): ReactNode {
  if (refused.length === 0) return null;
  const roles = new Set(refused.map(({ role }) => role)).size;
  return (
    <Notice severity="error" banner={banner}>
      <Lines
        title={`${count(roles, 'role')} cannot be exported this way`}
        lines={refused.map(({ role, reason }) => `${quote(role)}: ${reason}`)}
      />
    </Notice>
  );
}

export function SecretNotice({ secrets }: { secrets: readonly Secret[] }): ReactNode {
  if (secrets.length === 0) return null;
  const lines = secrets.map(
    ({ file, line, kind }) => `${quote(file)}, line ${line}, looks like ${kind}.`,
  );
  return (
    <Notice severity="warning">
      <Lines
        title="This may give away a secret. Use an environment variable instead."
        lines={lines}
      />
    </Notice>
  );
}
