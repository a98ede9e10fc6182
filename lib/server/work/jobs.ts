import { exportAction, targetsAction, validateAction } from '../action-jobs';
import { publishJob } from '../api/publish-job';
import { exportJob, validateJob } from '../api/workspace-jobs';

/** All that a worker does. The server imports only the type. */
export const JOBS = {
  validate: validateJob,
  export: exportJob,
  publish: publishJob,
  validateAction,
  exportAction,
  targetsAction,
};

export type Jobs = typeof JOBS;
