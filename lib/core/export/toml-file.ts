import { stringify } from 'smol-toml';
import { editSource } from '../document/edit/edit-source';
import { readSource } from '../document/source';
import { isEmptyCollection, valueAt, withValue, type Value } from '../document/value';
import type { Slot } from '../receipts/slots';
import type { SharedFile } from './pieces';

/** Only its keys can be parts. */
export class TomlFile implements SharedFile {
  private value: Value;
  /** A file that is new is written whole at the end. */
  private readonly isFresh: boolean;

  constructor(private current: string) {
    const { fields, failure } = readSource('', current, 'toml');
    if (failure !== undefined) throw new Error(failure);
    [this.value, this.isFresh] = [fields, current.trim() === ''];
  }

  get(slot: Slot): Value | undefined {
    return slot.kind === 'key' ? valueAt(this.value, slot.at) : undefined;
  }

  set(slot: Slot, value: Value | undefined): void {
    if (slot.kind !== 'key' || (value === undefined && this.get(slot) === undefined)) return;
    // The table above a part that goes was made for it, and goes too if it holds nothing else.
    const isLast =
      value === undefined &&
      Object.keys(valueAt(this.value, slot.at.slice(0, -1)) ?? {}).length === 1;
    const path = isLast && slot.at.length > 1 ? slot.at.slice(0, -1) : slot.at;
    this.value = withValue(this.value, path, value);
    if (this.isFresh) return;
    const operation =
      value === undefined
        ? ({ type: 'remove', path } as const)
        : ({ type: 'set', path, value } as const);
    this.current = editSource({ text: this.current, language: 'toml' }, operation).text;
  }

  text(): string | undefined {
    if (isEmptyCollection(this.value) && !this.current.includes('#')) return undefined;
    return this.isFresh ? `${stringify(this.value).trim()}\n` : this.current;
  }
}
