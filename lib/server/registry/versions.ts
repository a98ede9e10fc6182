import semver from 'semver';

/** Stricter than `semver.valid`, which also takes `v1.0.0` and white space. */
export function isVersion(text: string): boolean {
  return /^\d[\w.+-]*$/.test(text) && semver.valid(text) !== null;
}

export function highestFirst(first: string, second: string): number {
  return semver.compareBuild(second, first);
}

function isRelease(version: string): boolean {
  return semver.prerelease(version) === null;
}

/** The highest release or, while there is none, the highest pre-release. */
export function latestOf(versions: readonly string[]): string | undefined {
  const sorted = versions.toSorted(highestFirst);
  return sorted.find(isRelease) ?? sorted[0];
}

/**
 * The version that `version` follows. A release follows a release, or else a widening that came
 * with a pre-release would reach those who pull the latest without a word.
 */
export function previousOf(version: string, versions: readonly string[]): string | undefined {
  const lower = versions.filter((other) => highestFirst(version, other) < 0).sort(highestFirst);
  return (isRelease(version) ? latestOf(lower) : lower[0]) ?? latestOf(versions);
}

/** A free version above all of `versions`. */
export function nextVersion(versions: readonly string[], widens: boolean): string {
  const [highest] = versions.toSorted(highestFirst);
  if (highest === undefined) return '1.0.0';
  const step = widens ? 'minor' : 'patch';
  return semver.inc(highest, isRelease(highest) ? step : 'prerelease') ?? highest;
}
