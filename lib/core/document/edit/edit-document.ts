import { parseFile, type ParsedDocument, type Syntax } from '../parse';
import { applyEdits, type TextEdit } from '../text-edit';
import { entriesAlong, type SyntaxNode } from '../tree';
import { sameValue, valueAt, type Value } from '../value';
import { quote } from '../wording';
import { intendedValue, type Operation } from './operation';
import { plannedEdits, type KeyOrder } from './plan';
import { sourceOf } from './source';

export interface EditTarget {
  text: string;
  syntax: Syntax;
  /** Which of the file's documents, from 0. */
  document?: number;
  keyOrder?: KeyOrder;
}

export interface EditResult {
  text: string;
  edits: TextEdit[];
  value: Value;
}

/** An edit that cannot be made exactly. The message is for the user; the text is unchanged. */
export class EditError extends Error {}

export function explainRefusal({ root }: ParsedDocument, { path }: Operation): string {
  const anchor = root && entriesAlong(root, path).find(({ node }) => node.anchor)?.node.anchor;
  return anchor
    ? `Other fields repeat this value through ${quote(`&${anchor}`)} and would change with it. Edit it in the text.`
    : 'This change cannot be made without touching other values. Make it in the text.';
}

type Editable = ParsedDocument & { root: SyntaxNode; value: Value };

export function assertEditable(document?: ParsedDocument): asserts document is Editable {
  if (!document?.root || document.value === undefined) {
    throw new EditError('The text has a syntax error. Fix it first.');
  }
}

/** The value that an operation should give. Throws if it would overwrite another key. */
export function valueAfter(document: Editable, operation: Operation): Value {
  if (operation.type === 'rename' && operation.key !== operation.path.at(-1)) {
    const taken = valueAt(document.value, operation.path.with(-1, operation.key)) !== undefined;
    if (taken) throw new EditError(`There already is a ${quote(operation.key)} here.`);
  }
  return intendedValue(document.value, operation);
}

/**
 * Applies an operation as range edits, leaving every other byte alone. The result is parsed
 * again and must equal the intended value, so a surprise of YAML can refuse an edit but never
 * corrupt a document.
 */
export function editDocument(target: EditTarget, operation: Operation): EditResult {
  const { text, syntax, document: index = 0, keyOrder = () => [] } = target;
  const documents = parseFile(text, syntax);
  const document = documents[index];
  assertEditable(document);
  const value = valueAfter(document, operation);
  if (sameValue(value, document.value)) return { text, edits: [], value: document.value };

  const source = sourceOf(text, syntax, document.root);
  for (const edits of plannedEdits(source, document.root, value, keyOrder, operation)) {
    const edited = applyEdits(text, edits);
    const reparsed = parseFile(edited, syntax);
    const result = reparsed.length === documents.length ? reparsed[index] : undefined;
    if (result?.value !== undefined && sameValue(result.value, value)) {
      return { text: edited, edits, value: result.value };
    }
    const limit = result?.faults.find(({ rule }) => rule.startsWith('limit/'));
    if (limit) throw new EditError(limit.message);
  }
  throw new EditError(explainRefusal(document, operation));
}

/** The text after several operations, each on the result of the one before. */
export function applyOperations(target: EditTarget, operations: readonly Operation[]): string {
  return operations.reduce(
    (text, operation) => editDocument({ ...target, text }, operation).text,
    target.text,
  );
}
