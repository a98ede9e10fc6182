import { intendedValue, targetOf, type Operation } from '../edit/operation';
import { moveEntry, type KeyOrder } from '../edit/plan';
import { applyEdits } from '../text-edit';
import { entriesAlong, isCollectionNode } from '../tree';
import { isMap, sameValue, startsWithPath, valueAt, withValue } from '../value';
import type { Path, Value, ValueMap } from '../value';
import { addItem, addKey, sourceOfLayout } from './add';
import { erase } from './erase';
import { layoutOf } from './layout';
import { tomlValue } from './read-toml';
import { renderKey } from './render';
import { replaceValue } from './replace-value';

function isTableArray(value: Value | undefined): value is ValueMap[] {
  return Array.isArray(value) && value.length > 0 && value.every(isMap);
}

/** Some operations take several steps, so each step reads the text that the last one left. */
class TomlEditor {
  constructor(
    public text: string,
    private readonly keyOrder: KeyOrder,
  ) {}

  private valueAt(path: Path): Value | undefined {
    return valueAt(tomlValue(this.text), path);
  }

  set(path: Path, value: Value): void {
    const entries = entriesAlong(layoutOf(this.text).root, path);
    const node = entries.at(-1)?.node;
    if (!node || entries.length < path.length) {
      const missing = path.slice(entries.length + 1);
      this.add(path.slice(0, entries.length + 1), withValue(undefined, missing, value));
    } else if (isCollectionNode(node) && (!node.flow || node.type === 'map')) {
      this.setTable(path, value, node.flow ? replaceValue(this.text, node, value) : undefined);
    } else {
      this.text = replaceValue(this.text, node, value);
    }
  }

  /** Part by part where it can be, so that comments stay. `replaced` is the other way, if known. */
  private setTable(path: Path, value: Value, replaced?: string): void {
    const old = this.valueAt(path);
    if (isMap(old) && isMap(value)) {
      for (const [key, item] of Object.entries(value)) {
        if (!sameValue(valueAt(old, [key]), item)) this.set([...path, key], item);
      }
      for (const key of Object.keys(old)) {
        if (!Object.hasOwn(value, key)) this.remove([...path, key]);
      }
    } else if (isTableArray(old) && isTableArray(value)) {
      value.forEach((item, index) => this.set([...path, index], item));
      for (let left = old.length; left > value.length; left--) this.remove([...path, left - 1]);
    } else if (replaced !== undefined) {
      this.text = replaced;
    } else if (typeof path.at(-1) === 'number') {
      const list = path.slice(0, -1);
      this.set(list, withValue(this.valueAt(list), path.slice(-1), value));
    } else {
      this.text = erase(this.text, path);
      if (this.valueAt(path) === undefined) this.set(path, value);
    }
  }

  /** `path` ends in a new key, or in the index that a new item takes. */
  add(path: Path, value: Value): void {
    const layout = layoutOf(this.text);
    const [parentPath, step] = [path.slice(0, -1), path.at(-1) ?? 0];
    const entries = entriesAlong(layout.root, parentPath);
    const parent = entries.at(-1)?.node ?? layout.root;
    const exists = entries.length === parentPath.length;

    if (exists && parent.type === 'map' && typeof step === 'string') {
      this.text = applyEdits(this.text, addKey(layout, parentPath, [step, value], this.keyOrder));
      return;
    }
    const isItem = exists && parent.type === 'list' && typeof step === 'number';
    const edits = isItem ? addItem(layout, parent, path, value) : undefined;
    if (edits) {
      this.text = applyEdits(this.text, edits);
    } else if (parentPath.length > 0) {
      const type = typeof step === 'number' ? 'insert' : 'set';
      const old = this.valueAt(parentPath) ?? null;
      this.set(parentPath, intendedValue(old, { type, path: [step], value }));
    }
  }

  remove(path: Path): void {
    this.text = erase(this.text, path);
    const parent = path.slice(0, -1);
    // A map or an array that only its entries spoke of is gone with the last of them.
    if (this.valueAt(parent) === undefined) {
      this.set(parent, typeof path.at(-1) === 'number' ? [] : {});
    }
  }

  move(path: Path, to: number): void {
    const layout = layoutOf(this.text);
    const list = entriesAlong(layout.root, path.slice(0, -1)).at(-1)?.node;
    if (list?.type !== 'list') return;
    const edits = moveEntry(sourceOfLayout(layout), list, 0, Number(path.at(-1)), to);
    this.text = applyEdits(this.text, edits);
  }

  rename(path: Path, name: string): void {
    const edits = layoutOf(this.text)
      .keys.filter((key) => key.path.length === path.length && startsWithPath(key.path, path))
      .map(({ start, end }) => ({ start, end, text: renderKey([name]) }));
    this.text = applyEdits(this.text, edits);
  }
}

/** The text after an operation, which the caller must check. */
export function editToml(text: string, operation: Operation, keyOrder: KeyOrder): string {
  const editor = new TomlEditor(text, keyOrder);
  if (operation.type === 'set') editor.set(operation.path, operation.value);
  else if (operation.type === 'insert') editor.add(operation.path, operation.value);
  else if (operation.type === 'remove') editor.remove(targetOf(operation));
  else if (operation.type === 'move') editor.move(operation.path, operation.to);
  else editor.rename(operation.path, operation.key);
  return editor.text;
}
