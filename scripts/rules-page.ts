// Rewrites the list of problems in the docs from the catalogue. With --check, fails if it is stale.
import { SECTIONS } from '../lib/core/catalogue/catalogue';
import type { Entry } from '../lib/core/catalogue/entry';
import { rewritePart } from './rewrite-part';

function entryText(
  id: string,
  { severity, message, explanation, example, foundBy }: Entry,
): string {
  const marked = (mark: string, part: string): string[] =>
    part.split('\n').map((line) => `${mark} ${line.replace(/^ {2}/, '')}`);
  const command = foundBy ? ` Found by \`${foundBy}\`.` : '';
  return [
    `### ${id}\n`,
    `**${message}** (${severity}). ${explanation}${command}\n`,
    '```diff',
    ...marked('-', example.failing),
    ...marked('+', example.passing),
    '```\n',
  ].join('\n');
}

const sections = Object.entries(SECTIONS).map(([title, entries]) => {
  const texts = Object.entries<Entry>(entries).map(([id, entry]) => entryText(id, entry));
  return [`## ${title}\n`, ...texts].join('\n');
});

await rewritePart('docs/rules.md', 'catalogue', sections.join('\n'));
