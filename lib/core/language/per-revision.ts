import type { Analysis } from './analysis';

/** `work`, done once for each state of a workspace. */
export function perRevision<Result>(
  work: (analysis: Analysis) => Result,
): (analysis: Analysis) => Result {
  const latest = new WeakMap<Analysis, { revision: number; result: Result }>();
  return (analysis) => {
    const earlier = latest.get(analysis);
    if (earlier?.revision === analysis.revision) return earlier.result;
    const result = work(analysis);
    latest.set(analysis, { revision: analysis.revision, result });
    return result;
  };
}
