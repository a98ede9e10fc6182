import { EditError } from '../document/edit/edit-document';
import { intendedValue, type Operation } from '../document/edit/operation';
import {
  formatPath,
  sameValue,
  startsWithPath,
  textAt,
  valueAt,
  type Path,
  type Value,
} from '../document/value';
import { quote } from '../document/wording';
import { FIELD, populatedFields } from '../formats/exporting/fields';
import { KINDS } from '../kinds/kinds';
import type { Analysis, FileChange } from '../language/analysis';
import { applyToFile, Edits } from '../language/edit-item';
import { contentAt, replaceReceipt } from '../language/receipt-edits';
import type { RoleDocument } from '../language/role-document';
import { withTrial } from '../language/trial';
import { fingerprint } from '../receipts/slots';
import { ALLOWED, DENIED } from '../resolve/fields';
import { buildLineage, type Lineage } from '../resolve/lineage';
import { fieldChanges } from '../review/changes/field-changes';
import { tryEdit, type Effect } from '../review/changes/try-edit';
import { choiceOf } from '../review/permissions/choices';
import { removal } from '../schema/removal';
import type { ToolLimits } from '../tools/algebra';
import { Destination } from './destination';
import { regenerate } from './generated-updates';
import { limitsIn, stancesBetween } from './target-limits';
import { promptOperations } from './take-prompt-back';

export interface TakenBack {
  /** The manifests that change, and then the receipts. */
  changes: FileChange[];
  /** What that does to each role, the source's siblings included where a parent changes. */
  effects: Effect[];
}

const PROMPT_FIELDS: readonly Path[] = [FIELD.role, FIELD.preamble];

/** The role that a generated document would give if it held this content. */
function roleWith(analysis: Analysis, document: RoleDocument, content: Value): Value {
  const { id, file, native } = document;
  const base = native?.context.base ?? [];
  const text =
    base.length === 0
      ? (textAt(content, []) ?? '')
      : applyToFile(file, analysis.text(file), [{ type: 'set', path: base, value: content }]);
  return withTrial(analysis, [[file, text]], () => analysis.document(id)?.role ?? null);
}

/** Every field but the tool lists and the prompt is simply set in the source. */
function settingOperations(source: RoleDocument, expected: Value, actual: Value): Operation[] {
  const apart = [...PROMPT_FIELDS, ALLOWED.path, DENIED.path];
  const fields = new Map(
    [expected, actual]
      .flatMap((role) => populatedFields(role))
      .map((path) => [formatPath(path), path]),
  );
  const operations: Operation[] = [];
  for (const path of fields.values()) {
    const value = valueAt(actual, path);
    if (
      apart.some((other) => startsWithPath(path, other)) ||
      sameValue(value, valueAt(expected, path))
    )
      continue;
    const edited = operations.reduce(intendedValue, source.role ?? null);
    operations.push(
      value === undefined ? removal(KINDS.ossa.schema, edited, path) : { type: 'set', path, value },
    );
  }
  return operations;
}

function toolOperations(lineage: Lineage, expected: ToolLimits, actual: ToolLimits): Operation[] {
  // A list that came or went as a whole is no matter of single tools.
  if (Boolean(expected.allowed) !== Boolean(actual.allowed)) {
    const { allowed } = actual;
    return [
      allowed
        ? { type: 'set', path: ALLOWED.path, value: allowed }
        : removal(KINDS.ossa.schema, lineage.role.value, ALLOWED.path),
    ];
  }

  const operations: Operation[] = [];
  for (const [tool, stance] of stancesBetween(expected, actual)) {
    const value = operations.reduce(intendedValue, lineage.role.value);
    const choice = choiceOf(
      buildLineage({ ...lineage.role, value }, lineage.parents),
      tool,
      stance,
    );
    if ('operations' in choice) operations.push(...choice.operations);
    else if (!choice.isSettled) throw new EditError(choice.refusal);
  }
  return operations;
}

function sourceEdits(
  analysis: Analysis,
  source: RoleDocument,
  lineage: Lineage,
  expected: Value,
  actual: Value,
): Edits {
  const edits = new Edits((file) => analysis.text(file));
  edits.apply(source, toolOperations(lineage, limitsIn(expected), limitsIn(actual)));
  edits.apply(source, settingOperations(source, expected, actual));

  for (const path of PROMPT_FIELDS) {
    const [before = '', after = ''] = [textAt(expected, path), textAt(actual, path)];
    for (const [id, operation] of before === after
      ? []
      : promptOperations(lineage, before, after)) {
      const holder = analysis.document(id);
      if (holder) edits.apply(holder, [operation]);
    }
  }
  return edits;
}

/** Moves an edit of a generated file into the manifests that it comes from. Throws `EditError` if it cannot. */
export function takeBack(analysis: Analysis, id: string): TakenBack {
  const document = analysis.document(id);
  const source = document && analysis.sourceOf(document);
  const lineage = source && analysis.lineage(source);
  const expected = document && regenerate(analysis, document, Destination.of(analysis));
  if (
    !document?.generated ||
    !document.native ||
    document.role === undefined ||
    !lineage ||
    !expected
  )
    throw new EditError(
      'Only an edit of a file that is generated from a manifest without errors can be taken back.',
    );

  const { file, role, native, generated } = document;
  const edits = sourceEdits(
    analysis,
    source,
    lineage,
    roleWith(analysis, document, expected.content),
    role,
  );
  const content = contentAt(file, analysis.text(file), native.context.base);
  replaceReceipt(edits, generated, { fingerprint: fingerprint(content) });

  const changes = edits.changes();
  const { seen, effects } = tryEdit(analysis, changes, () => {
    const later = analysis.document(id);
    const again = later && regenerate(analysis, later, Destination.of(analysis));
    return again && roleWith(analysis, later, again.content);
  });
  const [left] = fieldChanges(seen ?? null, role);
  if (left) {
    throw new EditError(
      `${quote(source.file)} cannot say all of this edit, since a parent or the export decides some of it. ${left.detail} Make it in the manifests by hand.`,
    );
  }
  return { changes, effects };
}
