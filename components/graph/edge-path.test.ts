import { expect, it } from 'vitest';
import { freeCurve } from './edge-path';
import { NODE_SIZE } from './layout/geometry';

const from = { x: 0, y: 0 };
const to = { x: 500, y: 0 };

it('bows round a node that stands on its usual course', () => {
  const obstacle = freeCurve(from, to).label;
  const { label } = freeCurve(from, to, 0, [from, obstacle, to]);
  expect(Math.abs(label.y - obstacle.y)).toBeGreaterThan(NODE_SIZE.height / 2);
});

it('keeps its usual bow when nothing is in the way', () => {
  expect(freeCurve(from, to, 0, [from, to, { x: 250, y: 300 }])).toEqual(freeCurve(from, to));
});
