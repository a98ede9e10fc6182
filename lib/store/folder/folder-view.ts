// How a folder is looked at is kept in the browser, so that nothing but roles lands in the repository.
import * as z from 'zod/mini';
import { browserSettings, recallPlace } from '@/lib/storage/settings';
import type { Session, SessionSetup } from '../session';
import { rememberOpenRole } from '../stored-session';

const PREFIX = 'rolesmith.folder-view.v1.';

const viewSchema = z.object({
  targets: z.array(z.string()),
  lenient: z.boolean(),
  positions: z.array(
    z.object({ arrangement: z.string(), id: z.string(), x: z.number(), y: z.number() }),
  ),
});

type View = Pick<SessionSetup, 'openId' | 'targets' | 'lenient' | 'positions'>;

export function recallView(folderId: string): View {
  const openId = recallPlace(`open.${folderId}`);
  try {
    const stored: unknown = JSON.parse(browserSettings.getItem(PREFIX + folderId) ?? '');
    return { ...viewSchema.parse(stored), openId };
  } catch {
    return { openId };
  }
}

export function keepView(folderId: string, session: Session): void {
  session.store.subscribe(({ openId, targets, lenient, positions }, previous) => {
    if (openId !== undefined && openId !== previous.openId) rememberOpenRole(folderId, openId);
    const isSame =
      targets === previous.targets &&
      lenient === previous.lenient &&
      positions === previous.positions;
    if (!isSame)
      browserSettings.setItem(PREFIX + folderId, JSON.stringify({ targets, lenient, positions }));
  });
}
