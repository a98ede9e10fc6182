export interface Figure {
  work: string;
  unit: 'ms' | 'MB' | 'items';
  ours: number;
  beside: number;
  /** The highest ratio that is aimed at. */
  target?: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Takes turns, so that a slow spell of the machine falls on both alike. */
export async function inTurns<Result>(
  rounds: number,
  first: () => Result | Promise<Result>,
  second: () => Result | Promise<Result>,
): Promise<[Result[], Result[]]> {
  const results: [Result[], Result[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    results[0].push(await first());
    results[1].push(await second());
  }
  return results;
}

export const HEADING =
  '| Work | Measured | Beside | Ratio | Target |\n| --- | --: | --: | --: | --- |';

export function row({ work, unit, ours, beside, target }: Figure): string {
  const amount = (value: number): string =>
    `${value < 100 && unit !== 'items' ? value.toFixed(1) : value.toFixed(0)} ${unit}`;
  const ratio = ours / beside;
  const verdict =
    target === undefined ? '' : `${target}: ${ratio <= target ? 'met' : '**missed**'}`;
  return `| ${work} | ${amount(ours)} | ${amount(beside)} | ${ratio.toFixed(2)} | ${verdict} |`;
}
