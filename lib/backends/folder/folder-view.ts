// How a folder is looked at is kept in the browser, so that nothing but roles lands in the repository.
import * as z from 'zod/mini';
import type { ViewSettings } from '../backend';
import { browserSettings, recallPlace, rememberOpenRole } from '../web-storage';

const PREFIX = 'rolesmith.folder-view.v1.';

const viewSchema = z.object({
  targets: z.array(z.string()),
  lenient: z.boolean(),
  positions: z.array(
    z.object({ arrangement: z.string(), id: z.string(), x: z.number(), y: z.number() }),
  ),
});

export function recallView(folderId: string): ViewSettings {
  const openId = recallPlace(`open.${folderId}`);
  try {
    const stored: unknown = JSON.parse(browserSettings.getItem(PREFIX + folderId) ?? '');
    return { ...viewSchema.parse(stored), openId };
  } catch {
    return { openId };
  }
}

export function rememberView(folderId: string, { openId, ...settings }: ViewSettings): void {
  if (openId !== undefined) rememberOpenRole(folderId, openId);
  browserSettings.setItem(PREFIX + folderId, JSON.stringify(settings));
}
