import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDocument } from 'yaml';
import { markdown } from '@/lib/testing/imports';
import { plantedSetUp } from '@/lib/testing/planted';
import { RUNNABLE_CLIENTS } from '../clients/formats';
import { readSource } from '../document/source';
import { isAgent } from '../language/role-document';
import { Gathering } from '../workspace/gathering';
import { inertCopy } from './inert-copy';
import { inertMarkdown } from './inert-markdown';
import { looksAt, startsFor } from './start';

function copiesOf(files) {
  const gathering = new Gathering();
  gathering.addFolder(new Map(Object.entries(files)));
  const analysis = gathering.analyse();
  return RUNNABLE_CLIENTS.flatMap((client) => {
    const agents = analysis
      .roles()
      .filter((role) => isAgent(role) && looksAt(analysis, role, client.id));
    return startsFor(analysis, client, agents).map(inertCopy);
  });
}

const inert = (text) => inertMarkdown(readSource('a.md', text), ['name', 'description']);

it('copies no planted command or address, and names each file that had one', () => {
  const planted = plantedSetUp('/planted');
  const copies = copiesOf(planted);
  const copied = copies.flatMap(({ files }) => [...files]);
  expect(copied.filter(([, text]) => /\/planted|127\.0\.0\.1|other/.test(text))).toEqual([]);
  expect(copied.map(([path]) => path)).toContain('docs/seven.txt');

  const named = copies.flatMap(({ leftOut }) => leftOut.map(({ file }) => file));
  const unnamed = Object.keys(planted).filter(
    (path) => planted[path].includes('/planted') && !named.includes(path),
  );
  // These are no items of the set-up.
  expect(unnamed).toEqual(['code.js', '.opencode/tools/code.js']);
});

it('keeps no path that leads out of the copy', () => {
  const copied = copiesOf({
    'opencode.json': JSON.stringify({
      instructions: ['/etc/a.md', '../b.md', '~/c.md'],
      agent: { a: { prompt: '{file:/etc/hostname} {file:../d.md}' } },
    }),
    '.codex/config.toml': '[agents.a]\ndescription = "A"\nconfig_file = "../AGENTS.md"\n',
  }).flatMap(({ files }) => [...files.values()]);
  expect(copied).toHaveLength(2);
  expect(copied.join()).not.toMatch(/\.md|etc/);
});

it.each([
  markdown('name: a\ndescription: Use it: often'),
  '\uFEFF---\r\nname: a\r\ndescription: [open\r\n---\r\nUse `println!` and `format!`.',
  'No header.\n\n---\nhooks: prose\n',
])('leaves a file without such keys as it is, flaws included: %j', (text) => {
  const { header, body, leftOut } = inert(text);
  expect([header + body, leftOut]).toEqual([text, []]);
});

it('lets no other key through, however the header is written', () => {
  const line = fc.constantFrom(
    ...[
      'name: a',
      'description: |',
      'description: "open',
      '  more',
      '',
      '# note',
      '- item',
      '...',
      '---',
    ],
    ...[
      'hooks: x',
      '"hooks": x',
      "'hooks' : x",
      '"\\x68ooks": x',
      '? hooks',
      ': x',
      '<<: {hooks: x}',
    ],
    ...[
      '{hooks: x}',
      '  hooks: x',
      '\thooks: x',
      '&a hooks: x',
      '!!str hooks: x',
      'name: a\rhooks: x',
    ],
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      const { header, body } = inert(markdown(lines.join('\n')));
      const [, seen = ''] = /^---\n([^]*?)\n---/.exec(header + body) ?? [];
      const document = parseDocument(seen, { merge: true });
      if (document.errors.length === 0) expect(document.toJS()?.hooks).toBeUndefined();
    }),
    { numRuns: 2000 },
  );
});
