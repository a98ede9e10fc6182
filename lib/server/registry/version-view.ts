import { runJob } from '../work/run-job';
import type { VersionView } from './build-version-view';
import { releaseOf, type Catalog, type Entry } from './catalog';

export type { VersionComparison, VersionView } from './build-version-view';

/** A worker builds it, since it takes parsing the version and all of its ancestors. */
export async function versionView(
  catalog: Catalog,
  entry: Entry,
  against?: string,
): Promise<VersionView> {
  const bytes = await catalog.lineageSize(entry);
  return runJob('versionView', { release: releaseOf(entry), against }, { bytes });
}
