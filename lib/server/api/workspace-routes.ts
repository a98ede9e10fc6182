import { Hono } from 'hono';
import { formatBytes } from '@/lib/core/document/limits';
import { exportedSchema, validationSchema } from './answer-schemas';
import { exportSchema, validateSchema } from './body-schemas';
import { inWorker } from './in-worker';
import { described } from './operation';
import { limitBody } from './requests';

/** Anyone may send these, so this stays well below a workspace's limit. */
const LARGEST_BODY = 2 * 2 ** 20;

const VALIDATE = described({
  id: 'validate',
  summary: `Checks roles. The body may have ${formatBytes(LARGEST_BODY)}`,
  body: validateSchema,
  answers: { 200: ['The report, whether or not the roles are valid.', validationSchema] },
});

const EXPORT = described({
  id: 'export',
  summary: `Exports roles to targets. The body may have ${formatBytes(LARGEST_BODY)}`,
  body: exportSchema,
  answers: {
    200: ['The files, and a report on every field.', exportedSchema],
    409: ['`would-widen`, with `report`.'],
    422: ['`roles-refused`, with `refused`.'],
  },
});

export const workspaceRoutes = new Hono()
  .post('/validate', VALIDATE, limitBody(LARGEST_BODY), inWorker('validate'))
  .post('/export', EXPORT, limitBody(LARGEST_BODY), inWorker('export'));
