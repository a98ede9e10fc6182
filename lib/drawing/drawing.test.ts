import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { edgeId } from '@/lib/core/review/graph/build-graph';
import { drawMap } from './draw-map';
import { crosses, grown, intersects, segmentsOf } from './geometry';
import { ownElk } from './layout/own-elk';
import { neighboursScene } from './neighbours';
import { PALETTE } from './palette';
import { svgFile } from './svg/svg-file';
import { linesOf } from './text';

function graphOf(names, pairs) {
  const nodes = names.map((name, index) => ({
    id: `n${index}`,
    name,
    kind: 'ossa',
    errors: 0,
    warnings: 0,
  }));
  const edges = pairs.map(([from, to, type = 'requires']) => ({
    id: edgeId(`n${from}`, type, `n${to}`),
    from: `n${from}`,
    to: `n${to}`,
    type,
  }));
  return { nodes, edges: [...new Map(edges.map((edge) => [edge.id, edge])).values()] };
}

const named = (length) => Array.from({ length }, (_, index) => `item-${index}`);

function expectClear({ cards, edges }) {
  const boxes = [...cards.map(({ box }) => box), ...edges.flatMap(({ label }) => label?.box ?? [])];
  expect(
    boxes.filter((box, index) => boxes.slice(0, index).some((other) => intersects(box, other))),
  ).toEqual([]);
  for (const { edge, points } of edges) {
    const slanted = segmentsOf(points).filter(
      ([a, b]) => Math.abs(a.x - b.x) > 0.01 && Math.abs(a.y - b.y) > 0.01,
    );
    expect(slanted, edge.id).toEqual([]);
    expect(
      cards.filter(({ box }) => crosses(points, grown(box, -0.5))),
      edge.id,
    ).toEqual([]);
    const touches = (id, point) =>
      intersects(grown(cards.find(({ card }) => card.id === id).box, 1), {
        ...point,
        width: 0,
        height: 0,
      });
    expect([touches(edge.from, points[0]), touches(edge.to, points.at(-1))], edge.id).toEqual([
      true,
      true,
    ]);
  }
}

const graphs = fc.integer({ min: 2, max: 45 }).chain((size) => {
  const end = fc.nat(size - 1);
  const type = fc.constantFrom('requires', 'extends', 'mentions', 'mentions');
  const names = fc.array(fc.string({ unit: 'grapheme', maxLength: 40 }), {
    minLength: size,
    maxLength: size,
  });
  const pairs = fc.array(fc.tuple(end, end, type), { minLength: size, maxLength: 3 * size });
  return fc.tuple(names, pairs).map(([...parts]) => graphOf(...parts));
});

it('draws any graph with no card on another, and no edge through a card', async () => {
  const options = fc.record({
    collapsed: fc.boolean(),
    selected: fc.constantFrom(undefined, 'n0'),
  });
  await fc.assert(
    fc.asyncProperty(graphs, options, async (graph, chosen) => {
      expectClear((await drawMap(ownElk, graph, chosen)).scene);
      expectClear(neighboursScene(graph, 'n0'));
    }),
    { numRuns: 25 },
  );
});

it.each([
  ['a hub', named(31), named(30).map((_, index) => [0, index + 1])],
  ['a chain', named(20), named(19).map((_, index) => [index, index + 1])],
])('keeps the sides of %s within 1:3', async (_, names, pairs) => {
  const { scene } = await drawMap(ownElk, graphOf(names, pairs));
  const { width, height } = scene.bounds;
  expectClear(scene);
  expect(Math.max(width / height, height / width)).toBeLessThanOrEqual(3);
});

describe('a dense web of mentions', () => {
  const pairs = named(12).flatMap((_, from) => named(from).map((_, to) => [from, to, 'mentions']));
  const graph = graphOf(named(12), [...pairs, [3, 7]]);

  it('keeps what is declared, and counts on each card what is left out', async () => {
    const { edges, cards } = (await drawMap(ownElk, graph)).scene;
    expect(edges).toHaveLength(11);
    expect(edges.filter(({ edge }) => edge.type === 'requires')).toHaveLength(1);
    expect(cards.reduce((sum, { undrawn }) => sum + undrawn, 0)).toBe(2 * (67 - 11));
  });

  it('has all the edges of the selected item', async () => {
    const { edges } = (await drawMap(ownElk, graph, { selected: 'n5' })).scene;
    expect(edges.filter(({ emphasis }) => emphasis === 'lit')).toHaveLength(11);
  });
});

it('lists the items with no edge, and groups a hub that is too large for one group', async () => {
  const graph = graphOf(
    named(200),
    named(150).map((_, index) => [index + 1, 0]),
  );
  const { scene, unconnected } = await drawMap(ownElk, graph, { collapsed: true });
  expect(unconnected).toHaveLength(49);
  expect(scene.cards.map(({ card }) => card.group.members.length)).toEqual([60, 60, 31]);
});

it('breaks a name into lines, and loses none of it', () => {
  expect(linesOf('backend-development:tdd-orchestrator')).toEqual([
    'backend-development:tdd-',
    'orchestrator',
  ]);
  expect(linesOf('代'.repeat(13))).toEqual(['代'.repeat(12), '代']);
});

it('keeps users’ text as text in a file', async () => {
  const names = ['<script>&"\0', '" fill="var(--color-ink)"'];
  const svg = svgFile(await drawMap(ownElk, graphOf(names, [[0, 1]])), 'dark');
  expect(svg).toContain('&lt;script&gt;&amp;&quot; <');
  expect(svg).toContain('&quot; fill=&quot;var(--color-ink)&quot;');
  expect(svg).toContain('data-from="n0" data-to="n1"');
  expect(svg).not.toContain('="var(');
});

it('has the designer’s colours', () => {
  const sheet = readFileSync('components/ui/tokens.css', 'utf8');
  for (const [name, [light, dark]] of Object.entries(PALETTE))
    expect(sheet).toContain(`--color-${name}: light-dark(${light}, ${dark});`);
});
