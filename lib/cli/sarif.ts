import { version } from '@/package.json';
import { CATALOGUE, type RuleId } from '@/lib/core/catalogue/catalogue';
import type { Problem } from '@/lib/core/document/problem';
import { fingerprinter } from './problem-fingerprints';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** In SARIF's plain text, square brackets can make a link, and braces a placeholder. */
function plain(text: string): { text: string } {
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function ruleOf(id: RuleId): object {
  const { severity, message, explanation, example } = CATALOGUE[id];
  const fenced = (text: string): string => `\`\`\`\n${text}\n\`\`\``;
  const markdown = `${explanation}\n\nFails:\n\n${fenced(example.failing)}\n\nPasses:\n\n${fenced(example.passing)}`;
  return {
    id,
    shortDescription: plain(`${message}.`),
    fullDescription: plain(explanation),
    help: {
      ...plain(`${explanation}\nFails: ${example.failing}\nPasses: ${example.passing}`),
      markdown: markdown.replace(/[{}]/g, '$&$&'),
    },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function locationOf({ file, line, column, endLine, endColumn }: Problem): object {
  const path = file.split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri: file.startsWith('/') ? `file://${path}` : path },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

/** Problems as SARIF 2.1.0, which code hosts show beside the lines of a change. */
export function toSarif(problems: readonly Problem[]): object {
  const ids = [...new Set(problems.map(({ rule }) => rule))].sort();
  const fingerprintOf = fingerprinter();
  const results = problems.map((problem) => ({
    ruleId: problem.rule,
    ruleIndex: ids.indexOf(problem.rule),
    level: LEVELS[problem.severity],
    message: plain(problem.message),
    locations: [locationOf(problem)],
    partialFingerprints: { 'rolesmith/v1': fingerprintOf(problem) },
  }));
  const driver = { name: 'rolesmith', version, rules: ids.map(ruleOf) };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
}
