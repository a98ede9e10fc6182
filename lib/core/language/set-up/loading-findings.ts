import { clientById } from '../../clients/formats';
import { baseName } from '../../document/file-path';
import { groupBy } from '../../document/grouping';
import { byteLength } from '../../document/limits';
import type { Finding } from '../../document/problem';
import { count, digitsOf, joinWords, quote } from '../../document/wording';
import { commandOf, eventOf } from '../../formats/items/hooks';
import { projectOf, type RoleDocument } from '../role-document';
import { itemNeeds } from './item-needs';
import type { Offer } from './offers';

// What goes wrong where a client meets several items at once.

/** An item, as one client takes it. */
export interface Offered {
  document: RoleDocument;
  offer: Offer;
}

export type Report = (document: RoleDocument, finding: Finding) => void;

/** Whether a project has files of a client's own. Nothing is said for a client that nobody uses there. */
export type IsInUse = (client: string, document: RoleDocument) => boolean;

function groupsOf(
  offered: readonly Offered[],
  keyOf: (one: Offered) => string | undefined,
): Offered[][] {
  const groups = groupBy(offered, (one) => {
    const own = one.document.native?.context.claim && keyOf(one);
    return own === undefined
      ? undefined
      : `${one.offer.client}\0${projectOf(one.document) ?? ''}\0${own}`;
  });
  return [...groups.values()].filter(({ length }) => length > 1);
}

function labelOf({ offer }: Offered): string {
  return clientById(offer.client)?.label ?? offer.client;
}

function pathOf({ document }: Offered): string {
  return quote(document.native?.context.source.path ?? '');
}

/** The items that a client passes over, each with the one that it takes instead. */
export function hiddenAmong(offered: readonly Offered[]): Map<Offered, Offered> {
  const hidden = new Map<Offered, Offered>();
  for (const group of groupsOf(offered, ({ offer }) => offer.slot)) {
    const winner = group.reduce((best, other) =>
      other.offer.rank < best.offer.rank ? other : best,
    );
    for (const other of group) if (other.offer.rank > winner.offer.rank) hidden.set(other, winner);
  }
  return hidden;
}

function textOf({ document }: Offered): string | undefined {
  return document.native?.draft?.preamble?.replaceAll('\r', '').trim();
}

export function reportHidden(
  loser: Offered,
  winner: Offered,
  isInUse: IsInUse,
  report: Report,
): void {
  const { document, offer } = loser;
  const { client, item, fileName } = offer.format;
  const isMeantForIt = client === offer.client || clientById(client)?.isConvention === true;
  const isCopy =
    winner.document.generated !== undefined ||
    (item !== 'server' && textOf(loser) === textOf(winner));
  const isOverride = fileName !== undefined && winner.offer.format === offer.format;
  if (isCopy || item === 'agent' || !(isOverride || isInUse(offer.client, document))) return;
  if (!isMeantForIt && fileName !== undefined) return;

  const canImport = fileName !== undefined && winner.offer.followsImports;
  const place = quote(winner.offer.format.fileName ?? '');
  const advice = canImport ? ` To keep both, write ${quote(`@${fileName}`)} in ${place}.` : '';
  report(document, {
    rule: 'item/hidden',
    severity: isMeantForIt ? 'warning' : 'info',
    path: [],
    message: `${labelOf(loser)} does not load this: it takes ${pathOf(winner)} instead.${advice}`,
  });
}

const SHORTEST_REPEATED_TEXT = 40;

/** The same for two items that do the same. */
function contentKey(one: Offered): string | undefined {
  const { document, offer } = one;
  const { item } = offer.format;
  if (item === 'skill' || item === 'command')
    return offer.onlyIn ? undefined : `${item} ${offer.name}`;
  if (item === 'hook') {
    const event = eventOf(document.native?.context.base ?? []).toLowerCase();
    const script = itemNeeds(document).find(({ wants }) => wants === 'file')?.target;
    const command = commandOf(document.read);
    // What follows the script is its arguments.
    const run =
      script === undefined
        ? command
        : script + (command?.split(baseName(script))[1]?.replace(/^["']/, '') ?? '');
    return run && `hook ${event} ${run}`;
  }
  const text = item === 'instructions' ? (textOf(one) ?? '') : '';
  const scope =
    offer.when === 'start' ? '' : (offer.slot ?? document.native?.draft?.filePatterns?.join());
  return text.length < SHORTEST_REPEATED_TEXT ? undefined : `${scope} ${text}`;
}

export function reportRepeats(loaded: readonly Offered[], isInUse: IsInUse, report: Report): void {
  const reported = new Set<RoleDocument>();
  for (const [first, ...others] of groupsOf(loaded, contentKey)) {
    for (const other of others) {
      const { document, offer } = other;
      if (!first || first.document === document || reported.has(document)) continue;
      // One script often serves several matchers of one client.
      const isApart = offer.format.item === 'hook' && offer.format === first.offer.format;
      if (isApart || !isInUse(offer.client, document)) continue;
      reported.add(document);
      const isNamesake = offer.format.item !== 'instructions' && offer.slot !== undefined;
      const message = isNamesake
        ? `${pathOf(first)} is also called ${quote(offer.name)}, and ${labelOf(other)} loads only one of them. Rename or delete one.`
        : `${labelOf(other)} loads this twice: from here, and from ${pathOf(first)}. Keep one.`;
      report(document, {
        rule: isNamesake ? 'name/repeated' : 'item/loads-twice',
        severity: 'warning',
        path: [],
        message,
      });
    }
  }
}

/** For a client that cuts its instructions off: the file in which it does. */
export function reportOverflow(loaded: readonly Offered[], report: Report): void {
  const limited = loaded.filter(
    ({ offer }) =>
      offer.format.fileName !== undefined && clientById(offer.client)?.instructionBytes,
  );
  const bytesOf = ({ document }: Offered): number =>
    byteLength(document.native?.context.source.text ?? '');
  for (const one of limited) {
    const { document, offer } = one;
    if (!document.native) continue;
    const limit =
      clientById(offer.client)?.instructionBytes?.('', document.native.context.neighbours) ??
      Infinity;
    const above = limited.filter(
      (other) =>
        other !== one &&
        other.offer.client === offer.client &&
        other.document.native?.root === document.native?.root &&
        offer.slot?.startsWith(other.offer.slot ?? ''),
    );
    const before = above.reduce((sum, other) => sum + bytesOf(other), 0);
    const total = before + bytesOf(one);
    if (before > limit || total <= limit) continue;
    const subject =
      above.length === 0
        ? 'This file has'
        : `With ${joinWords(above.map(pathOf))}, this file makes`;
    const message = `${subject} ${count(total, 'byte')}. ${labelOf(one)} reads ${digitsOf(limit)} of them, and drops the rest without a word.`;
    report(document, { rule: 'instructions/too-long', severity: 'warning', path: [], message });
  }
}
