// The expectations are read from the files with plain expressions and strict parsers, not with
// the importer's own code.
import { readFileSync } from 'node:fs';
import { parse as parseToml } from 'smol-toml';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { importFiles } from '@/lib/testing/imports';
import { corpusFiles } from '@/lib/testing/reference';
import { decode } from '../document/decode';
import { isError } from '../document/problem';
import { Analysis } from '../language/analysis';
import { permits } from '../tools/algebra';

const paths = corpusFiles();
const { entries, changes } = importFiles(
  Object.fromEntries(paths.map((path) => [path, readFileSync(path)])),
);
const analysis = new Analysis(new Map(changes));

/** Each role of a file as the file gives it: its settings and its prompt texts. */
function sourcesOf({ file, format }) {
  const text = decode(readFileSync(file)).text.replace('\uFEFF', '').replaceAll('\r\n', '\n');
  if (format === 'codex')
    return [parseToml(text)].map((fields) => ({
      fields,
      prompts: [fields.developer_instructions],
    }));
  if (format === 'roo')
    return parse(text).customModes.map((fields) => ({
      fields,
      prompts: [fields.roleDefinition, fields.customInstructions],
    }));
  if (format === 'crewai')
    return Object.values(parse(text)).map((fields) => ({ fields, prompts: [fields.backstory] }));

  const [, header = '', body = text] = /^---\n([^]*?)\n---+[ \t]*(?:\n|$)([^]*)$/.exec(text) ?? [];
  const settings = header.match(/^(tools|disallowedTools|permission):.*(\n[ \t\]-].*)*/gm) ?? [];
  return [{ fields: parse(settings.join('\n')) ?? {}, prompts: [body] }];
}

const listOf = (value) =>
  typeof value === 'string'
    ? (value.match(/(?:[^,(]|\([^)]*\))+/g) ?? []).map((item) => item.trim())
    : value;
const unless = (granted, ...tools) => (granted ? [] : tools);
const names = (fields, pattern) =>
  !fields.tools || listOf(fields.tools).some((tool) => pattern.test(tool));

/** For each format, the tools that a file withholds. */
const WITHHELD = {
  'claude-code': (fields) => [
    ...(listOf(fields.disallowedTools) ?? []),
    ...['Bash', 'Edit', 'Write', 'WebFetch'].filter(
      (tool) => !names(fields, new RegExp(`^${tool}$`)),
    ),
  ],
  copilot: (fields) => [
    ...unless(names(fields, /^(\*|execute|shell|bash|runCommands)$|runInTerminal/i), 'Bash'),
    ...unless(names(fields, /^(\*|edit)$|editFiles/i), 'Edit'),
  ],
  gemini: (fields) => [
    ...unless(names(fields, /run_shell_command/), 'Bash'),
    ...unless(names(fields, /^replace/), 'Edit'),
    ...unless(names(fields, /write_file/), 'Write'),
  ],
  opencode: ({ permission = {} }) =>
    Object.entries({
      edit: 'Edit',
      bash: 'Bash',
      webfetch: 'WebFetch',
      task: 'Agent',
      skill: 'Skill',
    }).flatMap(([key, tool]) =>
      unless((permission[key]?.['*'] ?? permission[key]) !== 'deny', tool),
    ),
  codex: (fields) => unless(fields.sandbox_mode !== 'read-only', 'Edit', 'Write'),
  roo: ({ groups }) => [
    ...unless(groups.includes('edit'), 'Edit', 'Write'),
    ...unless(groups.includes('command'), 'Bash'),
  ],
  crewai: () => ['Bash', 'Write'],
  cursor: () => [],
};

const imported = entries.flatMap((entry) =>
  entry.roles.map((name, index) => ({
    ...entry,
    ...sourcesOf(entry)[index],
    spec: analysis.named(name).parsed.value.spec,
  })),
);

it('turns at least 99% of the files into valid roles, and gives a reason for the rest', () => {
  const fruitless = entries.filter(({ roles }) => roles.length === 0);
  console.log(
    `Corpus: ${paths.length - fruitless.length} of ${paths.length} files gave ${imported.length} roles.`,
  );
  expect(entries.map(({ file }) => file)).toEqual(paths);
  expect(fruitless.length / paths.length).toBeLessThanOrEqual(0.01);
  expect(fruitless.filter(({ notes }) => notes.length === 0)).toEqual([]);
  expect(analysis.problems().filter(isError)).toEqual([]);
});

it('keeps every prompt whole', () => {
  const trimmed = (texts) => texts.flatMap((text) => text?.trim() || []);
  for (const { file, prompts, spec } of imported) {
    expect(trimmed([spec.role, spec.instructions?.preamble]), file).toEqual(trimmed(prompts));
  }
});

it('keeps every tool restriction', () => {
  let restricted = 0;
  for (const { file, format, fields, spec } of imported) {
    const withheld = WITHHELD[format](fields);
    restricted += Math.sign(withheld.length);
    expect(
      withheld.filter((tool) => permits(spec.tools ?? {}, tool)),
      file,
    ).toEqual([]);
    if (format === 'claude-code')
      expect(spec.tools?.allowed, file).toEqual(
        'tools' in fields ? [...new Set(listOf(fields.tools))] : undefined,
      );
  }
  console.log(`Corpus: ${restricted} roles withhold a tool, and all still do.`);
  expect(restricted).toBeGreaterThan(0);
});
