export interface Figure {
  work: string;
  unit: 'ms' | 'MB' | 'items';
  ours: number;
  beside: number;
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

export const HEADING = '| Work | Measured | Beside | Ratio |\n| --- | --: | --: | --: |';

export function row({ work, unit, ours, beside }: Figure): string {
  const amount = (value: number): string =>
    `${value < 100 && unit !== 'items' ? value.toFixed(1) : value.toFixed(0)} ${unit}`;
  return `| ${work} | ${amount(ours)} | ${amount(beside)} | ${(ours / beside).toFixed(2)} |`;
}
