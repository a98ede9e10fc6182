import { LIMITS } from '../document/limits';
import type { LineIndex } from '../document/line-index';
import { isError, type Finding, type Problem } from '../document/problem';
import type { Range } from '../document/text-edit';
import { rangeOf } from '../document/tree';
import { formatPath, textsAt } from '../document/value';
import { count } from '../document/wording';
import { SILENCED_PATH } from '../kinds/ossa/ossa-kind';
import { withAccessMarked } from './fix-access';
import type { RoleDocument } from './role-document';

/** A document's syntax faults and findings as problems in text order, within the limit. */
export function locateProblems(
  document: RoleDocument,
  findings: Finding[],
  lines: LineIndex,
): Problem[] {
  const { root, range, faults } = document.parsed;
  const ignored = textsAt(document.role, SILENCED_PATH);
  const top = { start: range.start, end: range.start + 1 };

  const rangeFor = ({ path, onKey, excerpt }: Finding): Range => {
    const whole = root ? rangeOf(root, path, onKey ? 'key' : 'value') : top;
    const start = excerpt ? lines.text.indexOf(excerpt, whole.start) : -1;
    return excerpt && start >= 0 ? { start, end: start + excerpt.length } : whole;
  };
  const place = (finding: Finding, { start, end }: Range): Problem => {
    const { rule, severity, message, path, fix, choices } = finding;
    const { line: endLine, column: endColumn } = lines.positionAt(end);
    const where = { ...lines.positionAt(start), endLine, endColumn, field: formatPath(path) };
    return {
      file: document.file,
      document: document.index,
      ...where,
      path,
      rule,
      severity,
      message,
      fix: fix && withAccessMarked(document, fix, rule),
      ...(choices && { choices }),
    };
  };

  const all = [
    ...faults.map((fault, index) =>
      place({ path: [], ...fault, severity: 'error', fix: document.faultFixes[index] }, fault),
    ),
    ...findings
      .filter((finding) => isError(finding) || !ignored.includes(finding.rule))
      .map((finding) => place(finding, finding.range ?? rangeFor(finding))),
  ];
  // Errors are kept first, so that cutting the list short never makes a document look valid.
  const listed = [...all.filter(isError), ...all.filter((problem) => !isError(problem))]
    .slice(0, LIMITS.problemsPerDocument)
    .sort((a, b) => a.line - b.line || a.column - b.column);

  const unlisted = all.length - listed.length + document.unlistedErrors;
  if (unlisted === 0) return listed;
  const message = `${count(unlisted, 'more problem')} in this document, past the limit of ${LIMITS.problemsPerDocument} that are listed.`;
  return [...listed, place({ rule: 'limit/problems', severity: 'info', path: [], message }, top)];
}
