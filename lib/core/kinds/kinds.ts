import { baseName } from '../document/file-path';
import { parseFile, syntaxOf } from '../document/parse';
import { isMap, valueAt, type Value } from '../document/value';
import { chainKind, councilKind, spriteKind } from './iris/iris-kinds';
import type { DocumentKind, ManifestId, ManifestKind } from './kind';
import { mplpKind } from './mplp/mplp-kind';
import { ossaKind } from './ossa/ossa-kind';
import { rosterKind } from './roster/roster-kind';

export const KINDS: Record<ManifestId, ManifestKind> = {
  ossa: ossaKind,
  mplp: mplpKind,
  sprite: spriteKind,
  council: councilKind,
  chain: chainKind,
  roster: rosterKind,
};

export function kindOf(value: Value | undefined): ManifestKind | undefined {
  return isMap(value) ? Object.values(KINDS).find((kind) => kind.recognises(value)) : undefined;
}

export function isManifestPath(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path);
}

/** Whether the name alone says that a file holds a role. */
export function isRolePath(path: string): boolean {
  return /((^|[./])role(\.ossa)?|\.(sprite|council|chain|roster))\.(ya?ml|json)$/i.test(path);
}

const ROLE_WORDS = /\bossa\/v|\bkind["']?\s*:\s*["']?Role\b|\b(role(Id|Name|Type)|toolBindings)\b/;
const OTHER_WORDS =
  /\b(sprite_id|gate_agents|gate_authority)\b|\brolesmith\/v|\bkind["']?\s*:\s*["']?Roster\b/;
// Too common to make a file that does not parse count as ours.
const COMMON_WORDS = /\b(system_prompt|capabilities|sprites|gates)\b/;

/** Tells roles, broken ones too, from the other YAML and JSON files of a project. */
export function holdsRoles(path: string, text: string): boolean {
  // Kubernetes and others have a plain `role.yaml` too, so its name proves nothing.
  if (isRolePath(path) && !/^role\.\w+$/i.test(baseName(path))) return true;
  const isTelling = ROLE_WORDS.test(text) || OTHER_WORDS.test(text);
  if (!isTelling && !COMMON_WORDS.test(text)) return false;
  return parseFile(text, syntaxOf(path), 100).some(({ value, salvage }) => {
    const kind = kindOf(value ?? salvage);
    if (kind) return kind.isCertain?.(value ?? salvage ?? null) ?? true;
    return isTelling && value === undefined && !text.includes('.k8s.io/');
  });
}

/** The map that holds a role's capabilities, and MPLP's other fields. */
export function mplpFieldsOf(
  kind: DocumentKind | undefined,
  role: Value | undefined,
): Value | undefined {
  const path = kind && KINDS[kind.model].capabilitiesParent;
  return path && valueAt(role, path);
}
