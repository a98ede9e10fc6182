import { quote } from '@/lib/core/document/wording';
import { withStatus, type PublishReport } from '@/lib/api-client/registry/answers';
import { withDatabase } from '../database/connect';
import { Refusal } from '../refusal';
import { publish } from '../registry/publish';
import { publishSchema } from './body-schemas';
import { routeJob } from './route-job';

function refusalOf(report: PublishReport): Refusal {
  const refused = withStatus(report.roles, 'refused');
  const faults = refused.flatMap((outcome) => outcome.faults);
  const message = `Nothing was published. ${quote(refused[0]?.name ?? '')}: ${faults[0]?.message}`;
  return faults.every(({ rule }) => rule === 'registry/version-taken')
    ? new Refusal(409, 'version-taken', message, report)
    : new Refusal(422, 'roles-refused', message, report);
}

export const publishJob = routeJob(publishSchema, async (request) => {
  const report = await withDatabase((database) => publish(database, request));
  if (request.dryRun) return { status: 200, body: report };
  if (!report.published) throw refusalOf(report);
  return { status: withStatus(report.roles, 'new').length > 0 ? 201 : 200, body: report };
});
