import { kindById } from '@/lib/core/clients/formats';
import { UniqueNames } from '@/lib/core/document/file-path';
import { toRoleName } from '@/lib/core/formats/role-name';
import type { Identity } from '@/lib/core/identity/default-roster';
import { IDENTITY_NAME_PATH } from '@/lib/core/identity/roster';
import { createRole } from './role-actions';
import type { Session } from './session';

/** Creates the role that is the base of an identity. */
export function startFromIdentity(session: Session, { name, description }: Identity): void {
  const roleName = new UniqueNames(session.state.roles.map((role) => role.name)).claim(
    toRoleName(name),
  );
  const start = {
    description,
    spec: { role: `You are the ${name}.\n` },
    extensions: { identity: { name } },
  };
  createRole(session, 'ossa', roleName, start);
  session.reveal({ id: session.state.openId ?? '', path: IDENTITY_NAME_PATH, source: 'link' });
}

/** Opens the workspace's roster, and creates one if there is none. */
export function editRoster(session: Session): void {
  const roster = session.state.roles.find(({ kind }) => kindById(kind)?.holdsRoster);
  if (roster) session.open(roster.id);
  else createRole(session, 'roster', 'our-roster');
}
