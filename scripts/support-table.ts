// Rewrites the support table in the docs from the exporters. With --check, fails if it is stale.
import { readFileSync } from 'node:fs';
import { rewritePart } from './rewrite-part';
import { TARGETS } from '../lib/core/clients/targets';
import { exportToTargets } from '../lib/core/export/export-targets';
import { Analysis } from '../lib/core/language/analysis';

const ROLE = 'examples/every-field.role.yaml';

const MARKS = { kept: '✓', approximated: '≈', dropped: '–', widened: '**!**' };
const EVIDENCE = { ran: '**run**', documentation: 'docs only', schema: 'schema' };

const analysis = new Analysis(new Map([[ROLE, readFileSync(ROLE, 'utf8')]]));
const { report } = exportToTargets(analysis, analysis.roles(), TARGETS);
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

const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
await rewritePart('docs/export.md', 'support table', table);
