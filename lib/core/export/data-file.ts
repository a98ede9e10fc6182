import {
  applyEdits,
  modify,
  parse,
  printParseErrorCode,
  visit,
  type ParseError,
} from 'jsonc-parser';
import { BOM, withoutBom } from '../document/decode';
import { editDocument } from '../document/edit/edit-document';
import { editSource } from '../document/edit/edit-source';
import { fieldOperations } from '../document/edit/field-operations';
import { LineIndex } from '../document/line-index';
import { parseFile } from '../document/parse';
import { lineBreakOf } from '../document/scan';
import { serialize } from '../document/serialize';
import {
  isEmptyCollection,
  isMap,
  listAt,
  valueAt,
  withValue,
  type Path,
  type Value,
} from '../document/value';
import { itemName, type Slot } from '../receipts/slots';
import type { SharedFile } from './pieces';

function parseJsonWithComments(text: string): Value {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) as
    Value | undefined;
  const [error] = errors;
  if (!error) return value ?? {};
  throw new Error(
    `Line ${new LineIndex(text).positionAt(error.offset).line} is not valid JSON (${printParseErrorCode(error.error)}).`,
  );
}

function commentsOf(json: string): string[] {
  const comments: string[] = [];
  visit(json, {
    onComment: (offset, length) => void comments.push(json.slice(offset, offset + length)),
  });
  return comments;
}

function parseYamlFile(text: string): Value {
  const [document] = parseFile(text, 'yaml', 1);
  const [fault] = document?.faults ?? [];
  if (fault)
    throw new Error(`Line ${new LineIndex(text).positionAt(fault.start).line}: ${fault.message}`);
  return document?.value ?? {};
}

/** JSON, with or without comments, or YAML. For TOML there is `TomlFile`. */
export class DataFile implements SharedFile {
  private readonly bom: string;
  private readonly json: boolean;
  private current: string;
  private value: Value;
  /** A file without data is written whole at the end, which is far quicker than an edit a part. */
  private readonly fresh: boolean;

  constructor(path: string, text: string) {
    this.bom = text.startsWith(BOM) ? BOM : '';
    this.current = withoutBom(text);
    this.json = path.endsWith('.json') || /^\s*\{/.test(this.current);
    this.value = (this.json ? parseJsonWithComments : parseYamlFile)(this.current);
    this.fresh = this.json
      ? this.current.trim() === ''
      : parseFile(this.current, 'yaml', 1).length === 0;
    if (!isMap(this.value)) throw new Error('It does not hold fields with values.');
  }

  get(slot: Slot): Value | undefined {
    return valueAt(this.value, this.pathOf(slot));
  }

  set(slot: Slot, value: Value | undefined): void {
    let path = this.pathOf(slot);
    if (value === undefined && this.get(slot) === undefined) return;
    // The keys above a part that goes were made for it, and go too if they hold nothing else.
    while (
      value === undefined &&
      path.length > 1 &&
      Object.keys(valueAt(this.value, path.slice(0, -1)) ?? {}).length === 1
    ) {
      path = path.slice(0, -1);
    }
    const next = withValue(this.value, path, value);
    const earlier = valueAt(this.value, path);
    // An entry that is there changes field by field, so that its comments and layout stay.
    if (!this.fresh && isMap(earlier) && isMap(value))
      this.current = this.patched(path, earlier, value);
    else if (!this.fresh) this.current = this.edited(path, value, next);
    this.value = next;
  }

  private patched(path: Path, earlier: Value, value: Value): string {
    const language = this.json ? 'jsonc' : 'yaml';
    return fieldOperations(earlier, value).reduce(
      (text, operation) =>
        editSource({ text, language }, { ...operation, path: [...path, ...operation.path] }).text,
      this.current,
    );
  }

  text(): string | undefined {
    if (isEmptyCollection(this.value) && !/#|\/[/*]/.test(this.current)) return undefined;
    const lead = this.current.trim() && `${this.current.trimEnd()}\n`;
    return (
      this.bom +
      (this.fresh ? lead + serialize(this.value, this.json ? 'json' : 'yaml') : this.current)
    );
  }

  private pathOf(slot: Slot): Path {
    if (slot.kind !== 'key' && slot.kind !== 'item') return [];
    const containers = slot.at
      .map((_, index) => slot.at.slice(0, index + 1))
      .slice(0, slot.kind === 'key' ? -1 : undefined);
    for (const path of containers) {
      const found = valueAt(this.value, path);
      const fits = path.length === slot.at.length ? Array.isArray(found) : isMap(found);
      if (found !== undefined && !fits && (found !== null || this.json))
        throw new Error(`Its \`${path.join('.')}\` has an unexpected shape.`);
    }
    if (slot.kind === 'key') return slot.at;
    const items = listAt(this.value, slot.at);
    const index = items.findIndex((item) => itemName(item, slot.identity) === slot.name);
    return [...slot.at, index < 0 ? items.length : index];
  }

  private edited(path: Path, value: Value | undefined, next: Value): string {
    if (!this.json) {
      if (isEmptyCollection(next)) return this.current.replace(/^(?![ \t]*#).*\r?\n?/gm, '');
      if (isEmptyCollection(this.value)) return this.current + serialize(next, 'yaml');
      const operation =
        value === undefined
          ? ({ type: 'remove', path } as const)
          : ({ type: 'set', path, value } as const);
      return editDocument({ text: this.current, syntax: 'yaml' }, operation).text;
    }
    const indent = /\n([ \t]+)\S/.exec(this.current)?.[1] ?? '  ';
    const formattingOptions = {
      insertSpaces: !indent.includes('\t'),
      tabSize: indent.length,
      eol: lineBreakOf(this.current),
    };
    const edited = applyEdits(
      this.current,
      modify(this.current, [...path], value, { formattingOptions }),
    );
    // A comment beside a removed entry goes with it, but it was the user's.
    const kept = commentsOf(edited);
    const lost = commentsOf(this.current).filter((comment) => !kept.includes(comment));
    return [...lost, edited].join(formattingOptions.eol);
  }
}
