// Rewrites the support table in the docs from the exporters. With --check, fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { TARGETS } from '../lib/core/clients/targets';
import { exportToTargets } from '../lib/core/export/export-targets';
import { Analysis } from '../lib/core/language/analysis';

const PAGE = 'docs/export.md';
const ROLE = 'examples/every-field.role.yaml';
const TABLE = /(?<=<!-- support table -->\n)[^]*(?=<!-- end of support table -->)/;

const MARKS = { kept: '✓', approximated: '≈', dropped: '–', widened: '**!**' };
const EVIDENCE = { ran: '**run**', documentation: 'docs only', schema: 'schema' };

const analysis = new Analysis(new Map([[ROLE, readFileSync(ROLE, 'utf8')]]));
const { report } = exportToTargets(analysis, analysis.documents(), TARGETS);
const fields = [...new Set(report.map(({ field }) => field))];
const rows = [
  ['Field', ...TARGETS.map(({ id }) => `\`${id}\``)],
  ['---', ...TARGETS.map(() => ':-:')],
  ['Checked by', ...TARGETS.map(({ evidence }) => EVIDENCE[evidence])],
  ...fields.map((field) => [
    `\`${field.replace(/^\$\.\w+\./, '')}\``,
    ...report.filter((row) => row.field === field).map(({ status }) => MARKS[status]),
  ]),
];

const current = readFileSync(PAGE, 'utf8');
const table = `\n${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n\n`;
const fresh = await format(current.replace(TABLE, table), {
  filepath: PAGE,
  printWidth: 100,
  singleQuote: true,
});

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, fresh);
} else if (fresh !== current) {
  console.error(`The support table in ${PAGE} is stale. Run: npm run docs`);
  process.exitCode = 1;
}
