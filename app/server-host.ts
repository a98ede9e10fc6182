import { SHARE_URL_VARIABLE } from '@/lib/links/share-url';
import type { Host } from '@/lib/session/host';
import { exportTargets, exportWorkspace, validateWorkspace } from './actions';

export function serverHost(): Host {
  return {
    root: '/',
    home: '/',
    actions: { validateWorkspace, exportWorkspace, exportTargets },
    shareUrl: process.env[SHARE_URL_VARIABLE],
  };
}
