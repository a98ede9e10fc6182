import type { ReactNode } from 'react';
import { fieldLines } from '@/lib/core/formats/exporting/prompt';
import type { RoleIdentity } from '@/lib/core/review/assemble-role';

export function IdentityFacts({ identity }: { identity: RoleIdentity }): ReactNode {
  const facts = [
    ['Iron laws', identity.iron_law],
    ['Halt criteria', identity.halt_criteria],
    ['Traits', identity.traits],
    ['Winning traits', fieldLines(identity.collision_resolution)],
    ['Sign-off', fieldLines(identity.sign_off_shape)],
    ['Dispatch packet', fieldLines(identity.dispatch_packet_template)],
  ] as const;
  const filled = facts.filter(([, lines]) => lines.length > 0);
  if (filled.length === 0)
    return (
      <p className="px-3 py-2 text-sm text-muted">
        It has no laws or traits yet. Its base role gives them.
      </p>
    );
  return (
    <dl className="flex flex-col gap-2 px-3 py-2 text-sm">
      {filled.map(([title, lines]) => (
        <div key={title}>
          <dt className="font-semibold">{title}</dt>
          {lines.map((line, index) => (
            <dd key={index} className="wrap-anywhere">
              {line}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
