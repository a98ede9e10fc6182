import type { RuleId } from '../catalogue/catalogue';
import type { Severity } from '../catalogue/entry';
import type { Operation } from './edit/operation';
import type { Range, TextEdit } from './text-edit';
import type { Path } from './value';

export type { Severity };

type FixAction =
  | {
      kind: 'edit';
      title: string;
      operations: Operation[];
      /** What the operations are for, so that a client's file can do it in its own way. */
      denies?: readonly string[];
      /** The same for a fix that gives access, which only a person may choose. */
      allows?: string;
    }
  /** For text that does not parse, and so has no values to edit. */
  | { kind: 'text'; title: string; edits: TextEdit[] }
  /** A new parent allows no tool, since what the missing one limited is unknown. */
  | { kind: 'create-role'; title: string; name: string; isParent?: boolean };

export type Fix = FixAction & {
  /** It lets agents do more, or do it unasked, so only a person may choose it. */
  givesAccess?: boolean;
};

/** What a check finds, tied to a field but not yet to a place in the text. */
export interface Finding {
  rule: RuleId;
  severity: Severity;
  message: string;
  path: Path;
  /** Point at the field's name rather than its value. */
  onKey?: boolean;
  /** For a place that is no field's. */
  range?: Range;
  /** The part of a long text that it is about. */
  excerpt?: string;
  fix?: Fix;
  /** Fixes that are equally right, among which only a person can choose. */
  choices?: Fix[];
}

export interface Problem extends Omit<Finding, 'onKey' | 'range'> {
  file: string;
  /** Which of the file's documents, from 0. */
  document: number;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** `path`, as in `$.spec.tools.allowed[0]`. */
  field: string;
}

export function isError({ severity }: { severity: Severity }): boolean {
  return severity === 'error';
}

/** What a client makes of a file does not keep its role from being known, compared or exported. */
export function isBlocking(problem: { severity: Severity; rule: string }): boolean {
  return isError(problem) && !problem.rule.startsWith('client/');
}

/** A problem with a file as a whole. */
export function fileProblem(file: string, rule: RuleId, message: string): Problem {
  const place = { line: 1, column: 1, endLine: 1, endColumn: 2 };
  return { file, document: 0, ...place, path: [], field: '$', rule, severity: 'error', message };
}

export function givesAccess(fix: Fix): boolean {
  return fix.givesAccess === true || (fix.kind === 'edit' && fix.allows !== undefined);
}
