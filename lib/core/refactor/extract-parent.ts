import { applyOperations } from '../document/edit/edit-document';
import { intendedValue, type Operation } from '../document/edit/operation';
import { folderOf, UniqueNames } from '../document/file-path';
import { syntaxOf } from '../document/parse';
import { listAt, withValue, type Value } from '../document/value';
import { count, quote } from '../document/wording';
import { isRoleName } from '../formats/role-name';
import { manifestText } from '../document/manifest-text';
import { EXTENDS_PATH, ossaKind } from '../kinds/ossa/ossa-kind';
import type { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';
import { removal } from '../schema/removal';
import { keyOrderOf } from '../schema/schema-at';
import { meaningsOf } from './same-meaning';
import { PREAMBLE_PATH, remainder, sharedParts, type SharedPart } from './shared-parts';

export interface Extraction {
  /** The new parent first, then each changed file. */
  changes: [path: string, text: string][];
  moved: SharedPart[];
  /** What the roles share but must keep, because moving it would change what some role means. */
  kept: SharedPart[];
}

/** Why no parent can be made of these roles. The message is for the user. */
export class ExtractionError extends Error {}

export function canExtractFrom(analysis: Analysis, document: RoleDocument): boolean {
  return document.kind?.id === 'ossa' && analysis.blockers(document).length === 0;
}

function parentManifest(name: string, parts: readonly SharedPart[], children: number): Value {
  const prose = parts.filter(({ isProse }) => isProse).flatMap(({ items }) => items);
  let manifest = ossaKind.starter(name, new Date());
  manifest = withValue(
    manifest,
    ['metadata', 'description'],
    `What ${count(children, 'role')} have in common`,
  );
  if (prose.length > 0) manifest = withValue(manifest, PREAMBLE_PATH, `${prose.join('\n\n')}\n`);
  for (const { path, items, isProse } of parts)
    if (!isProse) manifest = withValue(manifest, path, items);
  return withValue(manifest, ['extensions', 'rolesmith', 'abstract'], true);
}

/** Entries go one by one, so that the comments on the others stay. */
function operationsFor(role: Value, part: SharedPart): Operation[] {
  const rest = remainder(role, part);
  if (rest === undefined) return [removal(ossaKind.schema, role, part.path)];
  if (part.isProse) return [{ type: 'set', path: part.path, value: rest }];
  return listAt(role, part.path)
    .flatMap((item, index): Operation[] =>
      part.items.includes(item as string) ? [{ type: 'remove', path: [...part.path, index] }] : [],
    )
    .reverse();
}

function rewrite(
  role: Value,
  parent: string,
  parts: readonly SharedPart[],
): { value: Value; operations: Operation[] } {
  const path = [...EXTENDS_PATH, listAt(role, EXTENDS_PATH).length];
  const adoption: Operation = { type: 'set', path, value: { role: parent } };
  const result = { value: intendedValue(role, adoption), operations: [adoption] as Operation[] };
  for (const part of parts) {
    const operations = operationsFor(result.value, part);
    result.value = operations.reduce(intendedValue, result.value);
    result.operations.push(...operations);
  }
  return result;
}

/** The parts that can move without changing any role, the descendants of the chosen ones included. */
function safeParts(
  analysis: Analysis,
  chosen: RoleDocument[],
  name: string,
  parts: SharedPart[],
): SharedPart[] {
  const ids = new Set(chosen.map(({ id }) => id));
  const affected = analysis
    .documents()
    .filter(
      (document) =>
        analysis.lineage(document)?.order.some(({ id }) => ids.has(id)) &&
        canExtractFrom(analysis, document),
    );
  const related = analysis.reachable(affected, ({ type }) => type === 'extends');
  const rolesWith = (moving?: SharedPart[]): Map<string, Value> => {
    const roles = new Map<string, Value>([[name, parentManifest(name, moving ?? [], 0)]]);
    for (const {
      id,
      names,
      parsed: { value = null },
    } of related) {
      const next = moving && ids.has(id) ? rewrite(value, name, moving).value : value;
      for (const written of names) roles.set(written.name, next);
    }
    return roles;
  };
  const names = affected.map((document) => document.name);
  const before = meaningsOf(names, rolesWith());
  return parts.reduce<SharedPart[]>(
    (safe, part) =>
      meaningsOf(names, rolesWith([...safe, part])) === before ? [...safe, part] : safe,
    [],
  );
}

function checkRequest(analysis: Analysis, chosen: RoleDocument[], name: string): void {
  if (chosen.length < 2) throw new ExtractionError('Choose at least two roles.');
  if (!isRoleName(name))
    throw new ExtractionError('Name the parent with lowercase letters, digits and hyphens.');
  if (analysis.named(name)) throw new ExtractionError(`There already is a role ${quote(name)}.`);
  const unfit = chosen.find((document) => !canExtractFrom(analysis, document));
  if (unfit)
    throw new ExtractionError(
      `${quote(unfit.name)} is not an OSSA role without errors. Mend it, or leave it out.`,
    );
}

/** Moves what roles share into a new parent. Every role keeps its tools and each of its sentences. */
export function extractParent(
  analysis: Analysis,
  ids: readonly string[],
  name: string,
): Extraction {
  const chosen = ids.flatMap((id) => analysis.document(id) ?? []);
  checkRequest(analysis, chosen, name);
  const parts = sharedParts(chosen.map(({ parsed }) => parsed.value ?? null));
  if (parts.length === 0)
    throw new ExtractionError(
      'These roles have no paragraph, constraint or tool list that all of them share.',
    );
  const moved = safeParts(analysis, chosen, name, parts);
  if (moved.length === 0) {
    throw new ExtractionError(
      'What these roles share cannot move: through their other parents or their children, it would change what a role says or may do.',
    );
  }

  const paths = new UniqueNames(analysis.documents().map(({ file }) => file));
  const parentPath = paths.claim(folderOf(chosen[0]?.file ?? '') + name, '.role.yaml');
  const changes = new Map([[parentPath, manifestText(parentManifest(name, moved, chosen.length))]]);
  const keyOrder = keyOrderOf(ossaKind.schema);
  for (const { file, index, parsed } of chosen) {
    const target = {
      text: changes.get(file) ?? analysis.text(file),
      syntax: syntaxOf(file),
      document: index,
      keyOrder,
    };
    changes.set(
      file,
      applyOperations(target, rewrite(parsed.value ?? null, name, moved).operations),
    );
  }
  return { changes: [...changes], moved, kept: parts.filter((part) => !moved.includes(part)) };
}
