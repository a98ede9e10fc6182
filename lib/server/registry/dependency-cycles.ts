import { linkDocuments } from '@/lib/core/language/links';
import type { RoleDocument } from '@/lib/core/language/role-document';
import type { Catalog } from './catalog';
import type { KnownFault } from './faults';
import { documentOf } from './resolver';

/** The cycles that uploaded roles would close with the registry's latest ones, by document id. */
export async function dependencyCycles(
  uploaded: readonly RoleDocument[],
  catalog: Catalog,
): Promise<Map<string, KnownFault[]>> {
  const documents = new Map(uploaded.map((document) => [document.name, document]));
  for (const { references } of documents.values()) {
    for (const { type, target } of references) {
      if (type === 'extends' || type === 'collaborates' || documents.has(target)) continue;
      const entry = await catalog.latest(target);
      if (entry && !documents.has(entry.name))
        documents.set(entry.name, { ...documentOf(entry), id: `registry ${entry.name}` });
    }
  }
  return new Map(
    Array.from(linkDocuments([...documents.values()]), ([id, { findings }]) => [
      id,
      findings
        .filter(({ rule }) => /^dependency\/.*cycle$/.test(rule))
        .map(({ rule, message }) => ({ rule, message })),
    ]),
  );
}
