import { readFileSync } from 'node:fs';
import { parse as parseToml } from 'smol-toml';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { readMarkdown } from '@/lib/testing/exports';
import { TARGET_IDS } from '../clients/targets';
import { serialize } from '../document/serialize';
import { Analysis } from '../language/analysis';
import { runTargetExport } from './run-target-export';

const PLAIN = 'zebra';
const example = parse(readFileSync('examples/every-field.role.yaml', 'utf8'));

/** A role with `text` wherever the schema takes any, as a value and as a key. */
function roleWith(text) {
  const pair = { [text]: text };
  const servers = [{ name: 'db', transport: 'stdio', command: text, args: [text], env: pair }];
  return {
    ...example,
    metadata: { name: 'a', description: text, labels: pair, annotations: pair },
    spec: {
      role: 'Go.',
      hooks: { on_activate: text, post_save: text },
      protocols: { mcp: { servers } },
    },
    extensions: Object.fromEntries(TARGET_IDS.map((id) => [id, { mine: pair, ...pair }])),
  };
}

function dataOf({ path, text }) {
  if (path.endsWith('.json')) return JSON.parse(text);
  if (path.endsWith('.toml')) return parseToml(text);
  if (/\.(yaml|roomodes)$/.test(path)) return parse(text);
  return /\.mdc?$/.test(path) ? readMarkdown(text).fields : undefined;
}

function exported(role) {
  const analysis = new Analysis(new Map([['a.role.yaml', serialize(role, 'yaml')]]));
  return runTargetExport(analysis, { targets: TARGET_IDS, allowWidening: true });
}

/** Each file's data, with `text` written as the plain word. */
function dataByPath(text) {
  const { files, refused } = exported(roleWith(text));
  expect(refused).toEqual([]);
  // Some hooks stand in a shell's quotes.
  const [inJson, inShell] = [text, text.replaceAll("'", String.raw`'\''`)].map((form) =>
    JSON.stringify(form).slice(1, -1),
  );
  const data = files.map((file) => [file.path, dataOf(file)]);
  const json = JSON.stringify(Object.fromEntries(data))
    .replaceAll(inShell, PLAIN)
    .replaceAll(inJson, PLAIN);
  // A sprite's fingerprint follows from its text.
  return JSON.parse(json.replace(/"hash":"\w+"/, '"hash":""'));
}

const expected = dataByPath(PLAIN);

it.each([
  '__proto__',
  'constructor',
  '<img src=x> ]]> <!-- rolesmith:end a -->',
  'a\n---\ntools: Bash',
  `a"""b'''c\\`,
  '$(id) `id` $& ; | #',
  '=1+1',
  '../../a',
  '<<',
])('writes %j wherever it writes a plain word', (text) => {
  expect(dataByPath(text)).toEqual(expected);
});

it.each(['__proto__', 'constructor', '../../a', '/a', 'a\n---\nb', '$(id)'])(
  'keeps the name %j from leading a file elsewhere',
  (name) => {
    const names = { name, slug: name, filename: name };
    const extensions = Object.fromEntries(TARGET_IDS.map((id) => [id, names]));
    const { files, refused } = exported({ ...roleWith(PLAIN), extensions });
    expect(refused).toEqual([]);
    expect(() => files.map(dataOf)).not.toThrow();
    expect(files.filter(({ path }) => /^\/|\.\.|[\n$]/.test(path))).toEqual([]);
  },
);
