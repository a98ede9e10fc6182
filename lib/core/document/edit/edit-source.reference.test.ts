import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpusFiles } from '@/lib/testing/reference';
import { decode } from '../decode';
import { BODY } from '../markdown/body';
import { readSource } from '../source';
import {
  checkedEdit,
  choice,
  OPERATION_KINDS,
  operationOn,
  withCrlfAndBom,
} from '../testing/source-edits';
import { applyEdits } from '../text-edit';

const escaped = (key) => key.replace(/\W/g, '\\$&');

/** The top-level field that each line belongs to, going only by the look of the lines. */
function owners(lines, language, keys) {
  const names = keys.map(escaped).join('|');
  const starts = {
    toml: new RegExp(`^\\[*(${names})( *=|[.\\]])`),
    jsonc: new RegExp(`^ {0,4}"(${names})":`),
  };
  const start = starts[language] ?? new RegExp(`^["']?(${names})["']?:`);
  let rules = language === 'markdown' && !lines[0]?.startsWith('---') ? 2 : 0;
  let owner;
  return lines.map((line) => {
    if (rules === 2) return BODY;
    if (language === 'markdown' && /^-{3,}\s*$/.test(line)) {
      rules++;
      return undefined;
    }
    owner = start.exec(line)?.[1] ?? owner;
    return owner;
  });
}

/** The text before the field's first line, and after its last. A new field has no lines. */
function expectOthersUnchanged(before, after, { language, parsed }, field, label) {
  const [old, edited] = [before, after].map((text) => text.replace(/^\uFEFF/, ''));
  const lines = old.split(/(?<=\n)/);
  const owned = owners(lines, language, Object.keys(parsed.value));
  if (owned.includes(field)) {
    const above = lines.slice(0, owned.indexOf(field)).join('');
    const below = lines.slice(owned.lastIndexOf(field) + 1).join('');
    // The last line of a file may take the line break before it along.
    expect(edited.startsWith(below ? above : above.trimEnd()), label).toBe(true);
    expect(edited.endsWith(below), label).toBe(true);
    return;
  }
  let shared = 0;
  while (shared < old.length && old[shared] === edited[shared]) shared++;
  expect(edited.endsWith(old.slice(shared)), label).toBe(true);
}

const files = corpusFiles().map((path) => [path, decode(readFileSync(path)).text]);

it('makes every kind of edit to every file, and changes only that field', () => {
  const choices = fc.sample(choice, 997);
  const made = new Map(OPERATION_KINDS.map((kind) => [kind, 0]));
  let turn = 0;
  for (const [path, original] of files) {
    for (const text of [original, withCrlfAndBom(original)]) {
      const source = readSource(path, text);
      expect(source.failure, path).toBeUndefined();
      for (const kind of [...OPERATION_KINDS, 'type', 'type']) {
        const operation = operationOn(source.parsed.value, kind, choices[turn++ % choices.length]);
        if (!operation) continue;
        const edited = checkedEdit(text, source.language, operation);
        const label = `${path}: ${JSON.stringify(operation).slice(0, 300)}`;
        expectOthersUnchanged(text, edited, source, operation.path[0], label);
        made.set(kind, made.get(kind) + 1);
      }
    }
  }
  expect(Math.min(...made.values())).toBeGreaterThan(50);
});

it('fixes the flaws of every file without changing its value', () => {
  let fixed = 0;
  for (const [path, text] of files) {
    const { flaws, repairs, parsed } = readSource(path, text);
    expect(flaws.length, path).toBe(repairs.length);
    for (const { edits } of flaws.filter((flaw) => flaw.edits)) {
      const after = readSource(path, applyEdits(text, edits));
      expect([after.parsed.value, after.flaws.length], path).toEqual([
        parsed.value,
        flaws.length - 1,
      ]);
      fixed++;
    }
  }
  expect(fixed).toBeGreaterThan(10);
});
