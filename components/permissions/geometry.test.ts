import { expect, it } from 'vitest';
import { geometryFor, indexesIn, offsetShowing, rangeWithin } from './geometry';

it('fits a small team into the pane, and uses words once there is room', () => {
  const { nameWidth, columnWidth, roomy } = geometryFor(440, 11, false);
  expect(nameWidth + 11 * columnWidth).toBe(440);
  expect(roomy).toBe(false);
  expect(geometryFor(1440, 11, false).roomy).toBe(true);
});

it('renders as many of 5,000 rows as of 200, and the cursor’s wherever it is', () => {
  const within = (total, kept?) => indexesIn(rangeWithin(2800, 560, 28), total, kept);
  expect(within(5000)).toEqual(within(200));
  expect(within(5000, 4000)).toEqual([...within(200), 4000]);
});

it('scrolls no further than it must', () => {
  expect([2, 12, 30].map((index) => offsetShowing(index, 10, 100, 100))).toEqual([20, 100, 210]);
});
