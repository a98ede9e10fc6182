import type { Bundle, Release } from '@/lib/api-client/registry/answers';
import { buildVersionView, type VersionView } from './build-version-view';
import { bundleOf } from './bundle';
import { withCatalog } from './catalog';

export function bundleJob(release: Release): Promise<Bundle> {
  return withCatalog(async (catalog) => bundleOf(catalog, await catalog.get(release)));
}

export function versionViewJob(asked: {
  release: Release;
  against?: string;
}): Promise<VersionView> {
  return withCatalog(async (catalog) =>
    buildVersionView(catalog, await catalog.get(asked.release), asked.against),
  );
}
