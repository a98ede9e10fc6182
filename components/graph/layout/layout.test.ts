import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NODE_SIZE } from './geometry';
import { layOut } from './layout';

const edge = (upper, lower, index = 0) => ({
  id: `e${index}`,
  upper,
  lower,
  weight: 1,
  look: 'extends',
});
const named = (length) => Array.from({ length }, (_, index) => `n${index}`);
const clear = (a, b) =>
  Math.abs(a.x - b.x) >= NODE_SIZE.width || Math.abs(a.y - b.y) >= NODE_SIZE.height;

/** The nodes that some route runs through. */
function crossed(centres, routes) {
  const overlaps = (a, b, middle, size) =>
    Math.max(a, b) > middle - size / 2 && Math.min(a, b) < middle + size / 2;
  const crosses = (from, to, { x, y }) =>
    overlaps(from.x, to.x, x, NODE_SIZE.width) && overlaps(from.y, to.y, y, NODE_SIZE.height);
  const nodes = [...centres.keys()];
  return [...routes.values()].flatMap(({ points }) =>
    points
      .slice(1)
      .flatMap((to, index) => nodes.filter((id) => crosses(points[index], to, centres.get(id)))),
  );
}

it.each([
  ['down', 'y'],
  ['right', 'x'],
])('puts a parent before its child, going %s, whatever they are called', (direction, axis) => {
  const { centres } = layOut({
    groups: [{ nodes: ['__proto__', 'constructor'] }],
    edges: [edge('constructor', '__proto__')],
    direction,
  });
  expect(centres.get('constructor')[axis]).toBeLessThan(centres.get('__proto__')[axis]);
});

it('places every node clear of the others, and inside the frame of its group', () => {
  const nodes = named(12);
  const node = fc.constantFrom(...nodes);
  const pairs = fc.array(fc.tuple(node, node), { maxLength: 16 });
  const property = fc.property(pairs, fc.constantFrom('down', 'right'), (ends, direction) => {
    const groups = [
      { title: 'a', nodes: nodes.slice(0, 8) },
      { title: 'b', nodes: nodes.slice(8) },
    ];
    const edges = ends.map(([upper, lower], index) => edge(upper, lower, index));
    const { centres, frames } = layOut({ groups, edges, direction });
    const points = nodes.map((id) => centres.get(id));
    expect(points.every((a, i) => points.slice(0, i).every((b) => clear(a, b)))).toBe(true);
    points.forEach(({ x, y }, index) => {
      const frame = frames[index < 8 ? 0 : 1];
      expect(x > frame.x && x < frame.x + frame.width).toBe(true);
      expect(y > frame.y && y < frame.y + frame.height).toBe(true);
    });
  });
  fc.assert(property);
});

it.each(['down', 'right'])('wraps the children of a hub, going %s', (direction) => {
  const nodes = named(400);
  const edges = nodes.slice(1).map((id, index) => edge('n0', id, index));
  const { centres, width, height } = layOut({ groups: [{ nodes }], edges, direction });
  const points = [...centres.values()];
  expect(points.every((a, i) => points.slice(0, i).every((b) => clear(a, b)))).toBe(true);
  expect(Math.max(width / height, height / width)).toBeLessThan(2);
});

it.each(['a', 'b', 'c'])('keeps a chain’s steps in order, though a council holds %s', (member) => {
  const steps = ['a', 'b', 'c'].map((id, index) => ({
    ...edge('chain', id, index),
    ordered: true,
  }));
  const { centres } = layOut({
    groups: [{ nodes: ['council', 'other', 'chain', 'c', 'b', 'a'] }],
    edges: [edge('council', member, 8), edge('council', 'other', 9), ...steps],
    direction: 'down',
  });
  const places = steps.map(({ lower }) => centres.get(lower).x);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

it.each(['down', 'right'])('leads a hub’s edges between its children, going %s', (direction) => {
  const nodes = named(41);
  const edges = nodes.slice(1).map((id, index) => edge('n0', id, index));
  edges[7].look = 'overrides';
  const { centres, routes } = layOut({ groups: [{ nodes }], edges, direction });
  expect(edges.filter(({ id }) => !routes.has(id))).toEqual([edges[7]]);
  expect(crossed(centres, routes)).toEqual([]);
});

it.each(['down', 'right'])('gives each of several parents its own trunk, going %s', (direction) => {
  const [root, ...nodes] = named(45);
  const [parents, children] = [nodes.slice(0, 4), nodes.slice(4)];
  const edges = [
    ...parents.map((id) => [root, id]),
    ...children.map((id, index) => [parents[index % 4], id]),
  ].map(([upper, lower], index) => edge(upper, lower, index));
  const { centres, routes } = layOut({ groups: [{ nodes: [root, ...nodes] }], edges, direction });
  expect(routes.size).toBe(edges.length);
  expect(crossed(centres, routes)).toEqual([]);

  const bars = edges
    .slice(4)
    .map(({ id }) => routes.get(id).points[1][direction === 'down' ? 'y' : 'x']);
  expect(new Set(bars).size).toBe(parents.length);
});
