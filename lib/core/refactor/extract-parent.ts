import { applyOperations } from '../document/edit/edit-document';
import { folderOf, UniqueNames } from '../document/file-path';
import { manifestText } from '../document/manifest-text';
import { syntaxOf } from '../document/parse';
import { quote } from '../document/wording';
import { isRoleName } from '../formats/role-name';
import { ossaKind } from '../kinds/ossa/ossa-kind';
import type { Analysis } from '../language/analysis';
import { canBecomeManifest, type RoleDocument } from '../language/role-document';
import { withTrial } from '../language/trial';
import type { Lineage } from '../resolve/lineage';
import { keyOrderOf } from '../schema/schema-at';
import { convertToManifests } from './convert-to-manifests';
import { moveParts, type Move } from './move-parts';
import { meaningOf, promptText, withParent } from './same-meaning';
import { laterConstraints, sharedParts, type SharedPart } from './shared-parts';

export interface Extraction {
  /** The new parent first, then each changed file. */
  changes: [path: string, text: string][];
  moved: SharedPart[];
  /** What the roles share but must keep, because moving it would change what some role means. */
  kept: SharedPart[];
  /** The prompt of each chosen role. */
  prompts: { name: string; before: string; after: string }[];
  /** The clients' own files that stay as they are, and are generated from then on. */
  generated: string[];
}

/** Why no parent can be made of these roles. The message is for the user. */
export class ExtractionError extends Error {}

export function canExtractFrom(analysis: Analysis, document: RoleDocument): boolean {
  const fits = document.kind?.parentsPath !== undefined || canBecomeManifest(document);
  return fits && analysis.blockers(document).length === 0;
}

interface Plan extends Move {
  /** A role's lineage once the move is made. */
  after: (lineage: Lineage) => Lineage;
}

function planMove(chosen: RoleDocument[], name: string, parts: readonly SharedPart[]): Plan {
  const roles = chosen.map(({ parsed }) => parsed.value ?? null);
  const move = moveParts(roles, name, parts);
  const children = new Map(chosen.map(({ id }, index) => [id, move.children[index]?.value]));
  return { ...move, after: withParent({ id: name, name, value: move.parent }, children) };
}

/** The parts that can move without changing any role, the descendants of the chosen ones included. */
function safeParts(
  analysis: Analysis,
  chosen: RoleDocument[],
  name: string,
  parts: SharedPart[],
): SharedPart[] {
  const ids = new Set(chosen.map(({ id }) => id));
  const affected = analysis.roles().flatMap((document) => {
    const lineage = analysis.lineage(document);
    if (!lineage?.order.some(({ id }) => ids.has(id))) return [];
    return canExtractFrom(analysis, document) ? [{ lineage, meaning: meaningOf(lineage) }] : [];
  });
  const isSafe = (moving: SharedPart[]): boolean => {
    const { after } = planMove(chosen, name, moving);
    return affected.every(({ lineage, meaning }) => meaningOf(after(lineage)) === meaning);
  };
  if (isSafe(parts)) return parts;
  const safe: SharedPart[] = [];
  for (const part of parts) if (isSafe([...safe, part])) safe.push(part);
  return safe;
}

function checkRequest(analysis: Analysis, chosen: RoleDocument[], name: string): void {
  if (chosen.length < 2) throw new ExtractionError('Choose at least two roles.');
  if (!isRoleName(name))
    throw new ExtractionError('Name the parent with lowercase letters, digits and hyphens.');
  if (analysis.named(name)) throw new ExtractionError(`There already is a role ${quote(name)}.`);
  const unfit = chosen.find((document) => !canExtractFrom(analysis, document));
  if (unfit)
    throw new ExtractionError(
      `${quote(unfit.name)} is no agent or OSSA role without errors. Fix it, or leave it out.`,
    );
}

function extractFromManifests(
  analysis: Analysis,
  chosen: RoleDocument[],
  name: string,
): Omit<Extraction, 'generated'> {
  const roles = chosen.map(({ parsed }) => parsed.value ?? null);
  const parts = [...sharedParts(roles), ...laterConstraints(roles)];
  if (parts.length === 0)
    throw new ExtractionError(
      'These roles have no section, constraint or tool list that all of them share.',
    );
  const moved = safeParts(analysis, chosen, name, parts);
  if (moved.length === 0) {
    throw new ExtractionError(
      'What these roles share cannot move: it would change the prompt or the tools of one of them, or of a role that extends them.',
    );
  }

  const { parent, children, after } = planMove(chosen, name, moved);
  const paths = new UniqueNames(analysis.paths());
  const parentPath = paths.claim(folderOf(chosen[0]?.file ?? '') + name, '.role.yaml');
  const changes = new Map([[parentPath, manifestText(parent)]]);
  const keyOrder = keyOrderOf(ossaKind.schema);
  for (const [child, { file, index }] of chosen.entries()) {
    const target = {
      text: changes.get(file) ?? analysis.text(file),
      syntax: syntaxOf(file),
      document: index,
      keyOrder,
    };
    changes.set(file, applyOperations(target, children[child]?.operations ?? []));
  }
  const prompts = chosen
    .flatMap((document) => analysis.lineage(document) ?? [])
    .map((lineage) => ({
      name: lineage.role.name,
      before: promptText(lineage),
      after: promptText(after(lineage)),
    }));
  const kept = parts.filter((part) => !moved.includes(part));
  return { changes: [...changes], moved, kept, prompts };
}

/** Moves what roles share into a new parent. Every role keeps its tools, and its prompt byte for byte. */
export function extractParent(
  analysis: Analysis,
  ids: readonly string[],
  name: string,
): Extraction {
  const chosen = ids.flatMap((id) => analysis.document(id) ?? []);
  checkRequest(analysis, chosen, name);

  const natives = chosen.filter(({ native }) => native);
  const converted = convertToManifests(analysis, natives);
  const extraction = withTrial(analysis, converted.changes, () => {
    const manifests = ids.flatMap((id) => analysis.document(converted.ids.get(id) ?? id) ?? []);
    return extractFromManifests(analysis, manifests, name);
  });

  const changes = new Map(extraction.changes);
  for (const [path, text = ''] of converted.changes)
    if (!changes.has(path)) changes.set(path, text);
  return {
    ...extraction,
    changes: [...changes],
    generated: [...new Set(natives.map(({ file }) => file))],
  };
}
