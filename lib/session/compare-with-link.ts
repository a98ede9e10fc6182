import { readLink, shortIdOf } from '@/lib/links/short-link';
import { startComparison } from './comparison';
import type { Session } from './session';

export async function compareWithLink(
  session: Session,
  link: string,
  hasServer: boolean,
): Promise<void> {
  if (!hasServer && shortIdOf(link) !== undefined)
    throw new Error(
      'A short link opens only on the server that made it. Ask for a self-contained link.',
    );
  const { name, files } = await readLink(location.origin, link);
  const proposal = { files: new Map(files), side: 'after', partial: true } as const;
  await startComparison(session, { label: `the link “${name}”`, ...proposal, unread: [] });
}
