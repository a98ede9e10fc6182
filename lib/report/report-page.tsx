import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import type { ELK } from 'elkjs/lib/elk-api';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { withoutSecrets } from '@/lib/core/document/secrets';
import { count } from '@/lib/core/document/wording';
import { neighbourhood } from '@/lib/core/review/graph/walks';
import type { SetUpReport } from '@/lib/core/review/report';
import { drawMap } from '@/lib/drawing/draw-map';
import { throughLens } from '@/lib/drawing/lens';
import { Picture } from '@/lib/drawing/svg/picture';
import { DifferencesSection } from './differences-section';
import { ItemsSection } from './items-section';
import { PAGE_SCRIPT } from './page-script';
import { PAGE_STYLE } from './page-style';
import { PermissionsSection } from './permissions-section';
import { SummarySection } from './summary-section';

/** For users' texts. With the map and the tables, a page of 150 items then stays under 2 MB. */
const ROOM = { items: 550_000, differences: 250_000 };
/** Of a larger map, a comparison shows only what changes, with its neighbours. */
const MOST_NODES_AS_CONTEXT = 32;

const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${base64.encode(sha256(utf8ToBytes(PAGE_SCRIPT)))}'`,
  "base-uri 'none'",
].join('; ');

/** Ids are paths on the author's machine, so the page has numbers instead. */
function withAnchors(report: SetUpReport): SetUpReport {
  const { nodes, edges } = report.graph;
  const anchors = new Map(nodes.map(({ id }, index) => [id, `item-${index + 1}`]));
  const anchor = (id: string): string => anchors.get(id) ?? '';
  return {
    ...report,
    items: report.items.map((item) => ({ ...item, id: anchor(item.id) })),
    graph: {
      nodes: nodes.map((node) => ({
        ...node,
        id: anchor(node.id),
        name: withoutSecrets(node.name),
      })),
      edges: edges.map((edge, index) => ({
        ...edge,
        id: String(index),
        from: anchor(edge.from),
        to: anchor(edge.to),
      })),
    },
  };
}

async function mapOf(elk: ELK, { graph, items, differences }: SetUpReport): Promise<ReactNode> {
  const isNarrowed = differences !== undefined && graph.nodes.length > MOST_NODES_AS_CONTEXT;
  const changed = throughLens(graph, { kind: 'changes' }).graph.nodes.map(({ id }) => id);
  const { scene, unconnected } = await drawMap(
    elk,
    isNarrowed ? neighbourhood(graph, changed, 1) : graph,
  );
  if (scene.cards.length === 0)
    return <p>{isNarrowed ? 'Nothing that changes has a dependency.' : 'No item uses another.'}</p>;
  return (
    <>
      <p className="muted">
        An arrow leads from an item to what it uses.
        {isNarrowed && ' This is what changes, with its neighbours.'}
        {unconnected.length > 0 &&
          ` Left out: ${count(unconnected.length, 'item')} with no dependency.`}
      </p>
      <label>
        <input type="checkbox" /> Show all of it at once
      </label>
      <div className="wide map" tabIndex={0} role="group" aria-label="Picture of the map">
        <Picture scene={scene} links={new Map(items.map(({ id }) => [id, `#${id}`]))} />
      </div>
    </>
  );
}

/** One HTML file that needs nothing else, and fetches nothing. */
export async function reportPage(elk: ELK, given: SetUpReport): Promise<string> {
  const report = withAnchors(given);
  const { name, differences, matrix } = report;
  const all: [title: string, content: ReactNode][] = [
    [
      'Differences',
      differences && (
        <DifferencesSection key="" differences={differences} room={ROOM.differences} />
      ),
    ],
    ['Summary', <SummarySection key="" report={report} />],
    ['Map', await mapOf(elk, report)],
    ['Permissions', <PermissionsSection key="" matrix={matrix} />],
    ['Items', <ItemsSection key="" report={report} room={ROOM.items} />],
  ];
  const sections = all.filter(([, content]) => content !== undefined);
  const title = renderToStaticMarkup(<title>{`${name} · Rolesmith`}</title>);
  const body = renderToStaticMarkup(
    <>
      <header>
        <div>
          <h1>{name}</h1>
          <nav aria-label="Sections">
            {sections.map(([heading]) => (
              <a key={heading} href={`#${heading.toLowerCase()}`}>
                {heading}
              </a>
            ))}
          </nav>
          <input hidden type="search" aria-label="Search" placeholder="Search names and text" />
          <span role="status" className="muted" />
        </div>
      </header>
      <main>
        {sections.map(([heading, content]) => (
          <section key={heading} id={heading.toLowerCase()} aria-label={heading}>
            <h2>{heading}</h2>
            {content}
          </section>
        ))}
      </main>
    </>,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${title}
<style>${PAGE_STYLE}</style>
</head>
<body>
${body}
<script>${PAGE_SCRIPT}</script>
</body>
</html>
`;
}
