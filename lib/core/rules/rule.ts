import type { Finding } from '../document/problem';
import type { Value } from '../document/value';
import type { DocumentKind, ManifestKind } from '../kinds/kind';
import type { Lineage } from '../resolve/lineage';

/** A check that needs only the document itself. `value` is `written`, unless it was read leniently. */
export type DocumentRule = (
  value: Value,
  kind: DocumentKind & Pick<ManifestKind, 'parts'>,
  written: Value,
) => Finding[];

/** A check of an OSSA role against its ancestors. */
export type LineageRule = (lineage: Lineage) => Finding[];
