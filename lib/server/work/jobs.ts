import { exportAction, targetsAction, validateAction } from '../action-jobs';
import { publishJob } from '../api/publish-job';
import { exportJob, validateJob } from '../api/workspace-jobs';
import { bundleJob, versionViewJob } from '../registry/read-jobs';

/** All that a worker does. The server imports only the type. */
export const JOBS = {
  validate: validateJob,
  export: exportJob,
  publish: publishJob,
  bundle: bundleJob,
  versionView: versionViewJob,
  validateAction,
  exportAction,
  targetsAction,
};

export type Jobs = typeof JOBS;
