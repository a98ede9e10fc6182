import { formatById } from '../clients/formats';
import { estimateTokens } from '../document/limits';
import { textAt, textsAt } from '../document/value';
import { asOssa } from '../formats/as-ossa';
import { FIELD } from '../formats/exporting/fields';
import type { ItemKind } from '../formats/format';
import type { When } from '../formats/loading';
import type { DocumentKind, ManifestId } from '../kinds/kind';
import { Analysis } from '../language/analysis';
import { isRoleDocument, itemOf, type RoleDocument } from '../language/role-document';
import { roleUseOf, type RoleUse } from '../language/role-use';
import type { Loading } from '../language/set-up/offers';

export type ListedKind = ItemKind | 'parent' | ManifestId;

/** An entry of `rolesmith list --format json`. Programs rely on its shape. */
export interface ListedItem {
  kind: ListedKind;
  name: string;
  /** Null for a manifest. */
  client: string | null;
  file: string;
  tokens: number;
  loadedBy: string[];
  /** With a client: when that loads it. */
  when?: When;
  /** The file that an export wrote it from. */
  generatedFrom?: string;
  private?: true;
}

const ROLE_KINDS = { agent: 'agent', abstract: 'parent', guidance: 'instructions' } as const;

export function listedKindOf(kind: DocumentKind | undefined, use: RoleUse): ListedKind {
  return formatById(kind?.id)?.item ?? (kind?.isRole === false ? kind.model : ROLE_KINDS[use]);
}

/** The estimated tokens of an item's own text. Settings, hooks and servers have none. */
export function tokensOf(analysis: Analysis, document: RoleDocument): number {
  if (!isRoleDocument(document)) return estimateTokens(document.native?.draft?.preamble ?? '');
  const role = asOssa(analysis.effective(document)?.manifest ?? null, document.kind);
  const texts = [
    textAt(role, FIELD.role),
    textAt(role, FIELD.preamble),
    ...textsAt(role, FIELD.constraints),
  ];
  return estimateTokens(texts.join(''));
}

export interface Loaded {
  document: RoleDocument;
  loading: Loading;
}

export function isNested({ native }: RoleDocument): boolean {
  return Boolean(native?.context.claim?.project);
}

/** Wherever the client is started. */
export function loadedAnywhere(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  client: string,
): Loaded[] {
  return documents.flatMap((document) => {
    const loading = analysis
      .factsOf(document)
      .loadings.find((own) => own.client === client && !own.onlyIn);
    return loading ? { document, loading } : [];
  });
}

/**
 * A client loads the items of the project that it is started in. Where the top has no agent, skill
 * or command for it, as in a marketplace, the projects inside that are written for it are meant.
 */
export function loadedItems(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  client: string,
): Loaded[] {
  const loaded = loadedAnywhere(analysis, documents, client);
  const rootsWithOwn = new Set(
    loaded
      .filter(
        ({ document }) =>
          !isNested(document) && ['agent', 'skill', 'command'].includes(itemOf(document)),
      )
      .map(({ document }) => document.native?.root),
  );
  return loaded.filter(({ document }) => {
    const { root, format } = document.native ?? {};
    return (
      !isNested(document) ||
      (!rootsWithOwn.has(root) && (format?.client === client || format?.isRole))
    );
  });
}

/** A skill's other files and hooks' scripts are no items of their own. */
export function listItems(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  client?: string,
): ListedItem[] {
  const items = documents.filter((document) => itemOf(document) !== 'file');
  const chosen: { document: RoleDocument; loading?: Loading }[] =
    client === undefined
      ? items.map((document) => ({ document }))
      : loadedItems(analysis, items, client);
  return chosen.map(({ document, loading }) => {
    const { kind, role, native, file } = document;
    const loadedBy = analysis.loadedBy(document);
    return {
      kind: listedKindOf(kind, roleUseOf(role)),
      name: loading?.name ?? document.name,
      // An imported file is the client's that imports it.
      client: native ? native.format.client || (loadedBy[0] ?? null) : null,
      file,
      tokens: tokensOf(analysis, document),
      loadedBy,
      when: loading?.when,
      generatedFrom: analysis.sourceOf(document)?.file,
      ...(native?.context.claim?.isPrivate && { private: true }),
    };
  });
}
