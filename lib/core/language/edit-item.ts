import { formatById, kindById } from '../clients/formats';
import { editDocument, type EditResult } from '../document/edit/edit-document';
import { editSource } from '../document/edit/edit-source';
import type { Operation } from '../document/edit/operation';
import type { KeyOrder } from '../document/edit/plan';
import { languageByEnding, languageOf, type Language } from '../document/language';
import { parseFile, syntaxOf } from '../document/parse';
import { serialize } from '../document/serialize';
import { withoutDocument } from '../document/slice';
import { readSource } from '../document/source';
import {
  isCollection,
  isEmptyCollection,
  listAt,
  withValue,
  type Path,
  type Value,
  type ValueMap,
} from '../document/value';
import type { KindId } from '../kinds/kind';
import { asWritten, withLists } from '../schema/list-lines';
import { keyOrderOf } from '../schema/schema-at';
import type { FileChange } from './analysis';
import { itemFields, itemRemoval, pathInFile } from './item-fields';
import type { RoleDocument } from './role-document';

/** Where a document is, and how it is written. It is plain data, and so can leave a worker. */
export interface Address {
  file: string;
  index: number;
  kind?: KindId;
  /** In a client's file: the item's place, which is empty where the file is the item. */
  base?: Path;
}

export function addressOf({ file, index, kind, native }: RoleDocument): Address {
  return { file, index, kind: kind?.id, base: native?.context.base };
}

export function languageAt({ file, base, kind }: Omit<Address, 'index'>, text: string): Language {
  if (formatById(kind)?.isText) return languageByEnding(file) ?? 'text';
  return base ? languageOf(file, text) : syntaxOf(file);
}

function writtenFields(text: string, { file, index, base, kind }: Address): Value | undefined {
  const format = formatById(kind);
  if (format?.isText) return {};
  if (base) return itemFields(readSource(file, text).parsed.value, base, format);
  return parseFile(text, syntaxOf(file), index + 1)[index]?.value;
}

/** A document's fields as the form shows them. Undefined if the text does not parse. */
export function fieldsAt(text: string, address: Address): Value | undefined {
  const fields = writtenFields(text, address);
  return fields === undefined ? undefined : withLists(fields, kindById(address.kind)?.schema ?? {});
}

/** Applies an operation to a document of any format, as range edits. Throws `EditError`. */
export function editItem(
  text: string,
  address: Address,
  operation: Operation,
): Pick<EditResult, 'text' | 'value'> {
  const { file, index, base } = address;
  const schema = kindById(address.kind)?.schema ?? {};
  const order = keyOrderOf(schema);
  if (!base)
    return editDocument(
      { text, syntax: syntaxOf(file), document: index, keyOrder: order },
      operation,
    );

  const own = asWritten(operation, writtenFields(text, address) ?? null, schema);
  const keyOrder: KeyOrder = (path) =>
    path.length < base.length ? [] : order(path.slice(base.length));
  const target = { text, language: languageOf(file, text), keyOrder };
  const format = formatById(address.kind);
  const edited = editSource(target, { ...own, path: pathInFile(own.path, base, format) });
  return {
    text: edited.text,
    value: withLists(itemFields(edited.value, base, format) ?? null, schema),
  };
}

/** The text after several operations, each on the result of the one before. */
export function applyToItem(
  text: string,
  address: Address,
  operations: readonly Operation[],
): string {
  return operations.reduce(
    (current, operation) => editItem(current, address, operation).text,
    text,
  );
}

/** The same for a client's file as a whole. */
export function applyToFile(file: string, text: string, operations: readonly Operation[]): string {
  return applyToItem(text, { file, index: 0, base: [] }, operations);
}

/** The file without one of its documents. Undefined if nothing is left of it. */
export function withoutItem(
  text: string,
  { file, index, base, kind }: Address,
): string | undefined {
  if (!base) return withoutDocument(text, syntaxOf(file), index);
  const [format, before] = [formatById(kind), readSource(file, text).fields];
  if (base.length === 0 && !format?.heldKeys?.some((key) => isCollection(before[key])))
    return undefined;

  const rest = applyToFile(file, text, itemRemoval(before, base, format));
  const { fields } = readSource(file, rest);
  const holdsNothing = Object.values(fields).every(isEmptyCollection);
  return holdsNothing ? undefined : rest;
}

/** The file, which may not exist yet, with one more entry. A number appends to a list. */
export function withEntry(
  file: string,
  text: string,
  base: Path,
  fields: Value,
  seed: ValueMap = {},
): string {
  const list = base.slice(0, -1);
  const { length } = listAt(readSource(file, text).fields, list);
  const path = typeof base.at(-1) === 'number' ? [...list, length] : base;
  if (text.trim() === '' && languageOf(file, text) !== 'toml')
    return serialize(
      withValue(seed, path, fields),
      languageOf(file, text) === 'jsonc' ? 'json' : 'yaml',
    );
  return applyToFile(file, text, [{ type: 'set', path, value: fields }]);
}

/** Edits of several documents, which may share files. */
export class Edits {
  private readonly texts = new Map<string, string | undefined>();

  constructor(private readonly original: (file: string) => string) {}

  text(file: string): string {
    return this.texts.get(file) ?? this.original(file);
  }

  set(file: string, text: string | undefined): void {
    this.texts.set(file, text);
  }

  move(file: string, path: string): void {
    this.texts.set(path, this.text(file)).set(file, undefined);
  }

  apply(document: RoleDocument, operations: readonly Operation[]): void {
    if (operations.length === 0) return;
    this.set(document.file, applyToItem(this.text(document.file), addressOf(document), operations));
  }

  changes(): FileChange[] {
    return [...this.texts];
  }
}
