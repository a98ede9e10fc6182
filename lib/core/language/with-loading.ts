import type { Claimed } from '../clients/formats';
import type { Draft } from '../formats/draft';
import { NOT_LOADED } from '../formats/format';
import { dataFileFindings } from '../rules/client-loading';
import { isRoleDocument, type Native, type RoleDocument } from './role-document';
import { offersAs, offersFor, refusalFindings, type Offer } from './set-up/offers';

const SAID_BY_REFUSAL = ['skill/format', 'mcp/incomplete-server'];

/** Adds who loads it, and why its own client does not. */
export function withOffers(
  document: RoleDocument,
  native: Native,
  draft: Draft,
  peers: readonly Claimed[],
): RoleDocument {
  const { format, context } = native;
  const all = offersFor({ ...context, format, draft });
  const isRefused = document.findings.some(({ rule }) => rule === NOT_LOADED);
  const isExplained = isRefused || document.parsed.faults.length > 0;
  const isOut = ({ client }: Offer): boolean =>
    client === format.client && (isRefused || draft.isDisabled === true);
  const offers = [
    ...all.filter((offer) => !isOut(offer)),
    ...peers.flatMap((peer) => offersAs(peer, context)),
  ];
  const refusals = isExplained ? [] : refusalFindings(format, all);
  // A refusal says more than the same fault of the format does, unless that has a fix.
  const others = document.findings.filter(
    ({ rule, fix }) => refusals.length === 0 || !SAID_BY_REFUSAL.includes(rule) || fix,
  );
  return { ...document, findings: [...refusals, ...others], native: { ...native, draft, offers } };
}

/** A client that rejects a file of settings loads nothing of it. The reason is given once. */
export function withRejection(documents: RoleDocument[]): RoleDocument[] {
  const [first] = documents.filter((document) => !isRoleDocument(document));
  if (!first?.native) return documents;
  const { format, context, offers } = first.native;
  const faults = dataFileFindings(format, context.source);
  const isOwnLoaded = offers.some(
    ({ client, refusal }) => client === format.client && refusal === undefined,
  );
  if (faults.length === 0 && (isOwnLoaded || !format.heldKeys)) return documents;

  return documents.map((document) => {
    const { native, findings } = document;
    if (!native || isRoleDocument(document)) return document;
    const others = native.offers.filter(({ client }) => client !== format.client);
    return {
      ...document,
      findings: document === first ? [...faults, ...findings] : findings,
      native: { ...native, offers: others },
    };
  });
}
