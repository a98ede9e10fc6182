// A role goes into a file that a person wrote as a merge. What the target writes for the role is
// compared with what it would write for the file as it is, and only the difference is applied.

import { claimOf, clientById } from '../clients/formats';
import { fieldOperations } from '../document/edit/field-operations';
import type { Operation } from '../document/edit/operation';
import { readSource } from '../document/source';
import {
  sameValue,
  startsWithPath,
  textAt,
  valueAt,
  withValue,
  type Value,
} from '../document/value';
import { draftManifest } from '../formats/draft-manifest';
import { settingsFor, toExportRole, type ExportRole } from '../formats/exporting/export-role';
import { populatedFields } from '../formats/exporting/fields';
import { Output, type Piece } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import { NO_NEIGHBOURS } from '../formats/format';
import { addressOf, applyToItem } from '../language/edit-item';
import { contentAt } from '../language/receipt-edits';
import type { Native } from '../language/role-document';
import { ALLOWED, DENIED } from '../resolve/fields';
import { Destination, type Home } from './destination';
import { homeLimits } from './home-limits';
import { pieceOf } from './own-files';
import { placeOf } from './pieces';
import { grantsNoMore } from './target-limits';

interface Written {
  out: Output;
  /** The piece that holds the role itself, and its fields under the keys that the home uses. */
  main?: Piece;
  fields?: Value;
}

function write(role: ExportRole, target: Target, { format }: Native): Written {
  const out = new Output(target);
  target.write(role, out);

  for (const main of out.pieces) {
    const written = claimOf(main.path, NO_NEIGHBOURS)?.format;
    if (written?.item !== format.item || written.keysInUse || main.kind === 'section') continue;

    const fields =
      main.kind === 'file' ? readSource(main.path, main.text).parsed.value : main.value;
    const [from, to] = [written.promptPath ?? [], format.promptPath ?? []];
    return {
      out,
      main,
      fields: withValue(withValue(fields, from, undefined), to, valueAt(fields, from)),
    };
  }
  return { out };
}

/** The role that the file gives now. A manifest that had to take a number has not renamed it. */
function currentRole({ document, native }: Home, role: ExportRole): ExportRole {
  const { draft, format } = native;
  const keepsName = draft && settingsFor(role, format.extension).name === draft.name;
  const manifest = keepsName
    ? draftManifest(draft, format.extension, role.name)
    : (document.role ?? null);
  return toExportRole(manifest, false, role.find, []);
}

/** A field that the file has already is kept, whatever the target would say of writing it anew. */
function copyVerdicts(
  role: ExportRole,
  current: ExportRole,
  from: Output,
  to: Output,
  hasLimits: boolean,
): void {
  for (const field of populatedFields(role.manifest)) {
    const isLimit = [ALLOWED, DENIED].some(({ path }) => startsWithPath(field, path));
    const isThere = isLimit
      ? hasLimits
      : sameValue(valueAt(role.manifest, field), valueAt(current.manifest, field));
    const { status, detail } = isThere
      ? ({ status: 'kept', detail: '' } as const)
      : from.verdictOn(field);
    to.report(field, status, detail);
  }
}

/** A target evens out the blank lines around a prompt. The file keeps those that it has. */
function keepingMargins(operation: Operation, { document, native }: Home): Operation {
  const isPrompt = sameValue([...operation.path], [...(native.format.promptPath ?? [])]);
  const written = textAt(document.parsed.value, operation.path);
  if (
    !isPrompt ||
    !written?.trim() ||
    operation.type !== 'set' ||
    typeof operation.value !== 'string'
  )
    return operation;
  const blankLines = /^(\s*\n)?/;
  const [above = ''] = blankLines.exec(written) ?? [];
  const below = written.slice(written.trimEnd().length);
  return { ...operation, value: above + operation.value.replace(blankLines, '').trimEnd() + below };
}

function edited({ document, native, text }: Home, operations: Operation[]): Value {
  const result = applyToItem(text, addressOf(document), operations);
  return contentAt(document.file, result, native.context.base);
}

/** Writes a role into its home. Returns false, having written nothing, if the target has no such file. */
export function updateHome(
  role: ExportRole,
  target: Target,
  home: Home,
  destination: Destination,
  out: Output,
): boolean {
  const { document, native } = home;
  const current = currentRole(home, role);
  const { operations: stances, rest } = homeLimits(role, current, home);
  const before = write(current, target, native);
  const after = write(rest, target, native);
  if (!before.main || !after.main) return false;

  // Limits that the file's own spelling cannot reach are written anew, and whole.
  const rewritten = stances ? [] : (clientById(target.id)?.settings?.limits ?? []);
  const baseline = rewritten.reduce<Value | undefined>(
    (fields, key) => withValue(fields, [key], valueAt(document.parsed.value, [key])),
    before.fields,
  );
  const operations = [...(stances ?? []), ...fieldOperations(baseline, after.fields)].map(
    (operation) => keepingMargins(operation, home),
  );
  out.add({
    ...pieceOf(native, native.context.source.path, edited(home, operations)),
    adopted: true,
  });

  // What the file has done without so far is not added now.
  const spare = new Set(
    before.out.pieces.map(placeOf).filter((place) => !destination.hasWritten(place)),
  );
  const more = after.out.pieces.filter(
    (piece) => piece !== after.main && !spare.has(placeOf(piece)),
  );
  for (const piece of more) out.add(piece);

  const { out: verdicts } = stances?.length ? write(role, target, native) : after;
  const isWidened = [ALLOWED, DENIED].some(
    ({ path }) => verdicts.verdictOn(path).status === 'widened',
  );
  copyVerdicts(
    role,
    current,
    verdicts,
    out,
    stances !== undefined && (grantsNoMore(role.limits, current.limits) || !isWidened),
  );
  out.findings.push(...after.out.findings);
  if (more.length > 0) out.instructions.push(...after.out.instructions);
  return true;
}
