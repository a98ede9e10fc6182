import type { Problem } from '@/lib/core/document/problem';
import { version } from '@/package.json';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** Problems as SARIF 2.1.0, which code hosts show beside the lines of a change. */
export function toSarif(problems: readonly Problem[]): object {
  const rules = [...new Set(problems.map(({ rule }) => rule))].sort().map((id) => ({ id }));
  const results = problems.map(
    ({ rule, severity, message, file, line, column, endLine, endColumn }) => {
      const path = file.split('/').map(encodeURIComponent).join('/');
      const physicalLocation = {
        artifactLocation: { uri: file.startsWith('/') ? `file://${path}` : path },
        region: { startLine: line, startColumn: column, endLine, endColumn },
      };
      // In SARIF's plain text, square brackets can make a link.
      const text = message.replace(/[[\]]/g, '\\$&');
      return {
        ruleId: rule,
        level: LEVELS[severity],
        message: { text },
        locations: [{ physicalLocation }],
      };
    },
  );
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'rolesmith', version, rules } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
