import { readFileSync } from 'node:fs';
import { parse as parseToml } from 'smol-toml';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { exportTo, readMarkdown } from '@/lib/testing/exports';
import { importFiles } from '@/lib/testing/imports';
import { corpusFiles } from '@/lib/testing/reference';
import { decode } from '../document/decode';
import { splitList } from '../document/split-list';
import { expandGlobs } from '../tools/globs';
import { toRoleName } from '../formats/role-name';
import { readSource } from '../document/source';
import { Analysis } from '../language/analysis';

/** With a strict parser, but for Cursor's bare globs, which are not meant to be YAML. */
function readStrictly(path, text) {
  if (path.endsWith('.toml')) return { fields: parseToml(text), body: '' };
  if (!/\.mdc?$/.test(path)) return { fields: parse(text), body: '' };
  return readMarkdown(
    text.replace(/^globs: (.*)$/m, (_, globs) => `globs: ${JSON.stringify(globs)}`),
  );
}

/** Settings in a form where spellings that mean the same to the tool are equal. */
function meaningOf(value, key) {
  if (['tools', 'disallowedTools', 'skills', 'applyTo'].includes(key)) return splitList(value);
  if (key === 'globs') return expandGlobs(splitList(value));
  if (typeof value === 'string') return key === 'name' ? toRoleName(value) : value.trim();
  if (Array.isArray(value)) return value.map((item) => meaningOf(item));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    meaningOf(inner ?? '', name),
  ]);
  const isUnset = ([name, inner]) =>
    inner === '' || (name === 'alwaysApply' && !inner) || (name === 'globs' && inner.length === 0);
  return Object.fromEntries(entries.filter((entry) => !isUnset(entry)));
}

it.each(corpusFiles())('%s comes back with the same prompt and settings', (path) => {
  const original = readSource(path, decode(readFileSync(path)).text);
  const { entries, changes } = importFiles({ [path]: readFileSync(path) });
  const { files, refused } = exportTo(entries[0].format, new Analysis(new Map(changes)));
  const exported = readStrictly(files[0].path, files[0].text);
  const [before, after] = [meaningOf(original.fields), meaningOf(exported.fields)];
  const bySlug = (a, b) => a.slug.localeCompare(b.slug);
  for (const settings of [before, after]) settings.customModes?.sort(bySlug);

  expect(refused).toEqual([]);
  expect(exported.body.trim()).toBe(original.body.trim());
  // A file that was named by its file name may now say its name.
  expect(after).toEqual({ ...(after.name && { name: entries[0].roles[0] }), ...before });
});
