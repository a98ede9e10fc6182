import { parseFile, syntaxOf } from '../document/parse';
import { isMap, type Value } from '../document/value';
import type { DocumentKind, KindId } from './kind';
import { mplpKind } from './mplp/mplp-kind';
import { ossaKind } from './ossa/ossa-kind';

export const KINDS: Record<KindId, DocumentKind> = { ossa: ossaKind, mplp: mplpKind };

export function kindOf(value: Value | undefined): DocumentKind | undefined {
  return isMap(value) ? Object.values(KINDS).find((kind) => kind.recognises(value)) : undefined;
}

export function isManifestPath(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path);
}

/** Whether the name alone says that a file holds a role. */
export function isRolePath(path: string): boolean {
  return /(^|[./])role(\.ossa)?\.(ya?ml|json)$/i.test(path);
}

const ROLE_WORDS = /\bossa\/v|\bkind["']?\s*:\s*["']?Role\b|\b(role(Id|Name|Type)|toolBindings)\b/;

/** Tells roles, broken ones too, from the other YAML and JSON files of a project. */
export function holdsRoles(path: string, text: string): boolean {
  if (isRolePath(path)) return true;
  if (!ROLE_WORDS.test(text)) return false;
  return parseFile(text, syntaxOf(path), 100).some(
    ({ value, salvage }) =>
      kindOf(value ?? salvage) ?? (value === undefined && !text.includes('.k8s.io/')),
  );
}
