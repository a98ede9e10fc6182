import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut, NODE_SIZE } from './layout';

const edge = (upper, lower, index = 0) => ({ id: `e${index}`, upper, lower, weight: 1 });

it('puts a parent above its child, whatever they are called', () => {
  const { centres } = layOut({
    nodes: ['__proto__', 'constructor'],
    edges: [edge('constructor', '__proto__')],
  });
  expect(centres.get('constructor').y).toBeLessThan(centres.get('__proto__').y);
});

it('places every node clear of the others', () => {
  const nodes = Array.from({ length: 12 }, (_, index) => `n${index}`);
  const node = fc.constantFrom(...nodes);
  const property = fc.property(fc.array(fc.tuple(node, node), { maxLength: 16 }), (pairs) => {
    const { centres } = layOut({
      nodes,
      edges: pairs.map(([upper, lower], index) => edge(upper, lower, index)),
    });
    const clear = (a, b) =>
      Math.abs(a.x - b.x) >= NODE_SIZE.width || Math.abs(a.y - b.y) >= NODE_SIZE.height;
    const points = nodes.map((id) => centres.get(id));
    expect(points.every((a, i) => points.slice(0, i).every((b) => clear(a, b)))).toBe(true);
  });
  fc.assert(property);
});
