import { estimateTokens } from '../document/limits';
import { textAt, textsAt } from '../document/value';
import { asOssa } from '../formats/as-ossa';
import { FIELD } from '../formats/exporting/fields';
import type { DocumentKind, ManifestId } from '../kinds/kind';
import type { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';
import { roleUseOf, type RoleUse } from '../language/role-use';

export type ItemKind = 'agent' | 'parent' | 'instructions' | ManifestId;

/** An entry of `rolesmith list --format json`. Programs rely on its shape. */
export interface ListedItem {
  kind: ItemKind;
  name: string;
  /** Null for a manifest. */
  client: string | null;
  file: string;
  tokens: number;
  loadedBy: string[];
  /** The file that an export wrote it from. */
  generatedFrom?: string;
}

const ITEM_KINDS = { agent: 'agent', abstract: 'parent', guidance: 'instructions' } as const;

export function itemKindOf(kind: DocumentKind | undefined, use: RoleUse): ItemKind {
  return kind?.isRole === false ? kind.model : ITEM_KINDS[use];
}

function tokensOf(analysis: Analysis, document: RoleDocument): number {
  const role = asOssa(analysis.effective(document)?.manifest ?? null, document.kind);
  const texts = [
    textAt(role, FIELD.persona),
    textAt(role, FIELD.preamble),
    ...textsAt(role, FIELD.constraints),
  ];
  return estimateTokens(texts.join(''));
}

/**
 * A client loads the agents of the project that it is started in. Where the top has none for it, as
 * in a marketplace, the projects inside are meant.
 */
function loadedItems(documents: RoleDocument[], client: string): RoleDocument[] {
  const loaded = documents.filter(({ native }) => native?.loadedBy.includes(client));
  const isNested = ({ native }: RoleDocument): boolean => Boolean(native?.context.claim?.project);
  const rootsWithOwn = new Set(
    loaded
      .filter((document) => document.native?.format.item === 'agent' && !isNested(document))
      .map(({ native }) => native?.root),
  );
  return loaded.filter(
    (document) => !isNested(document) || !rootsWithOwn.has(document.native?.root),
  );
}

export function listItems(
  analysis: Analysis,
  documents: RoleDocument[],
  client?: string,
): ListedItem[] {
  const chosen = client === undefined ? documents : loadedItems(documents, client);
  return chosen.map((document) => ({
    kind: itemKindOf(document.kind, roleUseOf(document.role)),
    name: document.name,
    client: document.native?.format.client ?? null,
    file: document.file,
    tokens: tokensOf(analysis, document),
    loadedBy: document.native?.loadedBy ?? [],
    generatedFrom: analysis.sourceOf(document)?.file,
  }));
}
