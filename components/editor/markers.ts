import type * as Monaco from 'monaco-editor/editor';
import type { Problem, Severity } from '@/lib/core/document/problem';
import { monaco, type TextModel } from './monaco';

const SEVERITIES: Record<Severity, Monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

/** In columns. A description on one line can fill the whole pane. */
const LONGEST_ADVICE = 40;

export function showProblems(model: TextModel, problems: readonly Problem[]): void {
  const markers = problems.map((problem) => ({
    severity: SEVERITIES[problem.severity],
    message: problem.message,
    code: problem.rule,
    startLineNumber: problem.line,
    startColumn: problem.column,
    endLineNumber: problem.endLine,
    endColumn:
      problem.severity === 'info'
        ? Math.min(problem.endColumn, problem.column + LONGEST_ADVICE)
        : problem.endColumn,
  }));
  monaco.editor.setModelMarkers(model, 'rolesmith', markers);
}
