import type { ReactNode } from 'react';
import { groupBy } from '@/lib/core/document/grouping';
import { byteLength } from '@/lib/core/document/limits';
import { withoutSecrets } from '@/lib/core/document/secrets';
import { digitsOf } from '@/lib/core/document/wording';
import type { SetUpReport } from '@/lib/core/review/report';
import { ITEM_KIND_IDS, ITEM_KINDS, lookOfKind } from '@/lib/drawing/item-kinds';
import { shortened } from './words';

const MOST_LINKS = 20;
const LONGEST_DESCRIPTION = 240;

interface ItemsSectionProps {
  /** Its ids are the page's anchors. */
  report: SetUpReport;
  /** The bytes that all the texts may take. */
  room: number;
}

/** The most that each text may take, such that what short ones leave goes to the long ones. */
function shareOf(sizes: readonly number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index);
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

export function ItemsSection({ report: { graph, items }, room }: ItemsSectionProps): ReactNode {
  const nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  const listed = new Set(items.map(({ id }) => id));
  const edges = graph.edges.filter(({ difference }) => difference !== 'removed');
  const [leaving, arriving] = [groupBy(edges, ({ from }) => from), groupBy(edges, ({ to }) => to)];
  const share = shareOf(
    items.map(({ text }) => byteLength(text)),
    room,
  );

  const links = (title: string, ends: string[]): ReactNode => {
    const ids = [...new Set(ends)];
    return (
      ids.length > 0 && (
        <p className="links">
          <strong>{title}</strong>
          {ids.slice(0, MOST_LINKS).map((id) => (
            <a key={id} href={listed.has(id) ? `#${id}` : undefined}>
              {nodes.get(id)?.name}
            </a>
          ))}
          {ids.length > MOST_LINKS && ` and ${digitsOf(ids.length - MOST_LINKS)} more`}
        </p>
      )
    );
  };
  const byKind = groupBy(items, ({ id }) => lookOfKind(nodes.get(id)?.kind).many);
  const order = ITEM_KIND_IDS.map((kind) => ITEM_KINDS[kind].many);
  return [...byKind]
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([kind, own]) => (
      <div key={kind} className="kind">
        <h3>
          {kind} <span className="muted">{digitsOf(own.length)}</span>
        </h3>
        {own.map(({ id, file, text }) => {
          const { name, role } = nodes.get(id) ?? {};
          const description = withoutSecrets(role?.description ?? '');
          return (
            <details key={id} id={id} data-found className="card">
              <summary>
                <strong>{name}</strong>{' '}
                <span className="muted">
                  {description.slice(0, LONGEST_DESCRIPTION) +
                    (description.length > LONGEST_DESCRIPTION ? '…' : '')}
                </span>
              </summary>
              <p>
                <code>{file}</code>
              </p>
              {links(
                'Uses',
                (leaving.get(id) ?? []).map(({ to }) => to),
              )}
              {links(
                'Used by',
                (arriving.get(id) ?? []).map(({ from }) => from),
              )}
              <pre>{shortened(text, share)}</pre>
            </details>
          );
        })}
      </div>
    ));
}
