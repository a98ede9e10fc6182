import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, parseDocument } from 'yaml';
import { withoutBom } from '../decode';
import { parseFile } from '../parse';
import { lineEnd, previousLineEnd } from '../scan';
import { file, key, pathsOf, value } from '../testing/arbitraries';
import { entriesAlong } from '../tree';
import { editDocument } from './edit-document';

const read = ({ text, syntax }) => (syntax === 'json' ? JSON.parse : parse)(withoutBom(text));

/** Picks an operation and performs it on `model` by plain mutation. */
function perform(model, { pick, kind, newKey, newValue }) {
  const paths = pathsOf(model);
  const path = paths[pick % paths.length];
  const parent = path.slice(0, -1).reduce((node, step) => node[step], model);
  const step = path.at(-1);
  const inList = Array.isArray(parent);

  if (kind === 'remove') {
    if (inList) parent.splice(step, 1);
    else Reflect.deleteProperty(parent, step);
    return { type: 'remove', path };
  }
  if (kind === 'move' && inList) {
    const to = (pick >> 4) % parent.length;
    parent.splice(to, 0, ...parent.splice(step, 1));
    return { type: 'move', path, to };
  }
  if (kind === 'add' && inList) {
    const index = step + (pick % 2);
    parent.splice(index, 0, newValue);
    return { type: 'insert', path: path.with(-1, index), value: newValue };
  }
  const target = kind === 'add' ? newKey : step;
  parent[target] = newValue;
  return { type: 'set', path: path.with(-1, target), value: newValue };
}

/** The values that an operation has no business with: all but its own, and those around them. */
function untouchedEntries(root, model, { type, path }) {
  const shares = (other, length) => path.slice(0, length).every((step, i) => other[i] === step);
  return pathsOf(model)
    .filter((other) => !shares(other, Math.min(other.length, path.length)) || type === 'insert')
    .filter((other) => other.length >= path.length || !shares(other, other.length))
    .filter((other) => type !== 'move' || !shares(other, path.length - 1))
    .map((other) => entriesAlong(root, other).at(-1));
}

const choice = fc.record({
  pick: fc.nat(9999),
  kind: fc.constantFrom('set', 'add', 'remove', 'move'),
  newKey: key,
  newValue: value,
});

it('gives the intended value and leaves the rest of the text alone', () => {
  const property = fc.property(file, choice, (source, chosen) => {
    // The generator leans on the library's printer, which now and then misplaces a comment.
    fc.pre(source.syntax === 'json' || parseDocument(withoutBom(source.text)).errors.length === 0);
    const model = read(source);
    const operation = perform(model, chosen);
    const { text, edits } = editDocument(source, operation);

    expect(read({ ...source, text })).toEqual(model);
    if (source.text.includes('\r\n')) expect(text).not.toMatch(/(?<!\r)\n/);
    expect(text.startsWith('\uFEFF')).toBe(source.text.startsWith('\uFEFF'));

    const [{ root }] = parseFile(source.text, source.syntax);
    for (const entry of untouchedEntries(root, read(source), operation)) {
      const touching = edits.filter((edit) => edit.start < entry.end && edit.end > entry.start);
      expect(touching).toEqual([]);
    }

    // Only the comments on the lines of a value that is replaced or removed may go.
    const entries = entriesAlong(root, operation.path);
    const replaced = /set|remove/.test(operation.type) && entries.length === operation.path.length;
    const outside = replaced
      ? source.text.slice(0, previousLineEnd(source.text, entries.at(-1).start)) +
        source.text.slice(lineEnd(source.text, entries.at(-1).end))
      : source.text;
    for (const comment of outside.match(/# (note|above) \d+/g) ?? [])
      expect(text).toContain(comment);
  });
  fc.assert(property, { numRuns: 1500 });
});
