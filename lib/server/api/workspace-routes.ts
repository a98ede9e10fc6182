import { Hono } from 'hono';
import { inWorker } from './in-worker';
import { limitBody } from './requests';

/** Anyone may send these, so this stays well below a workspace's limit. */
const LARGEST_BODY = 2 * 2 ** 20;

export const workspaceRoutes = new Hono()
  .post('/validate', limitBody(LARGEST_BODY), inWorker('validate'))
  .post('/export', limitBody(LARGEST_BODY), inWorker('export'));
