export type Severity = 'error' | 'warning' | 'info';

export type ExampleFiles = Record<string, string>;

/** Two workspaces that differ in one part: one has the problem, and the other has not. */
export interface Example {
  files: (part: string) => ExampleFiles;
  failing: string;
  passing: string;
}

export interface Entry {
  /** Its usual severity. Where a case differs, the explanation says so. */
  severity: Severity;
  /** What is wrong, in a few words. A problem's own message adds the names. */
  message: string;
  explanation: string;
  example: Example;
  /** What finds it, where `validate` does not. */
  foundBy?: 'validate --lenient' | 'resolve' | 'match' | 'publish' | `export --to ${string}`;
}
