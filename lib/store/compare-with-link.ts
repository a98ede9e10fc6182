import { readLink } from '@/lib/share/short-link';
import { startComparison } from './comparison';
import type { Session } from './session';

export async function compareWithLink(session: Session, link: string): Promise<void> {
  const { name, files } = await readLink(location.origin, link);
  const proposal = { files: new Map(files), side: 'after', partial: true } as const;
  await startComparison(session, { label: `the link “${name}”`, ...proposal, unread: [] });
}
