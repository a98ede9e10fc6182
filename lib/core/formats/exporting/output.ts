import type { RuleId } from '../../catalogue/catalogue';
import { groupBy } from '../../document/grouping';
import type { Finding, Severity } from '../../document/problem';
import { formatPath, startsWithPath, type Path, type Value } from '../../document/value';
import { quote } from '../../document/wording';

export type Status = 'kept' | 'approximated' | 'dropped' | 'widened';

/** From the mildest to the gravest. */
export const STATUSES: readonly Status[] = ['kept', 'approximated', 'dropped', 'widened'];

export function gravest(statuses: readonly Status[]): Status | undefined {
  return STATUSES.findLast((status) => statuses.includes(status));
}

/** A whole file, or one part of a file that the user and other tools write to as well. */
export type Piece = {
  path: string;
  /** The text that a shared file starts from, where the project does not have it yet. */
  seed?: string;
  /** It takes the place of what a person wrote, and so is never removed. */
  adopted?: boolean;
} & (
  | { kind: 'file'; text: string }
  /** A marked section of a Markdown file. */
  | { kind: 'section'; id: string; text: string }
  /** The value of one key. One that `stays` is needed by the whole file, and is never removed. */
  | { kind: 'key'; at: Path; value: Value; stays?: boolean }
  /** An entry of a list, known by its `identity` field, or else by its whole value. */
  | { kind: 'item'; at: Path; value: Value; identity?: string }
);

export interface Verdict {
  status: Status;
  detail: string;
}

/** What one target makes of one role. */
export class Output {
  readonly pieces: Piece[] = [];
  /** What the user must do for the files to take effect. */
  readonly instructions: string[] = [];
  /** What this target would stumble over. An error keeps the role from being exported to it. */
  readonly findings: Finding[] = [];
  private readonly verdicts: ({ field: Path } & Verdict)[] = [];

  readonly label: string;
  readonly builtInAgents: readonly string[];

  constructor(
    target: { label: string; builtInAgents?: readonly string[] },
    /** Says whether another role already has a different piece in that place. */
    private readonly isTaken: (piece: Piece) => boolean = () => false,
  ) {
    this.label = target.label;
    this.builtInAgents = target.builtInAgents ?? [];
  }

  /** Adds a piece that the role cannot do without. */
  add(piece: Piece): void {
    if (this.tryAdd(piece)) return;
    const what = piece.kind === 'key' ? `${quote(piece.at.join('.'))} in ` : '';
    this.check(
      'error',
      'target/collision',
      ['metadata', 'name'],
      `Another role writes a different ${what}${quote(piece.path)}. Rename one of them.`,
    );
  }

  tryAdd(piece: Piece): boolean {
    if (this.isTaken(piece)) return false;
    this.pieces.push(piece);
    return true;
  }

  file(path: string, text: string): void {
    this.add({ kind: 'file', path, text });
  }

  report(field: Path, status: Status, detail: string = ''): void {
    this.verdicts.push({ field, status, detail });
  }

  check(severity: Severity, rule: RuleId, path: Path, message: string): void {
    this.findings.push({ severity, rule, path, message: `${this.label}: ${message}` });
  }

  /** Each field that something was said of, the item as a whole first. */
  verdictsSaid(): ({ field: string } & Verdict)[] {
    const byField = groupBy(this.verdicts, ({ field }) => formatPath(field));
    return [...byField.keys()]
      .sort()
      .map((field) => ({ field, ...this.asOne(byField.get(field) ?? []) }));
  }

  /** All that was said of a field as one verdict. A field that no exporter placed was dropped. */
  verdictOn(field: Path): Verdict {
    const isOfField = (said: { field: Path }): boolean =>
      said.field.length === field.length && startsWithPath(said.field, field);
    return this.asOne(this.verdicts.filter(isOfField));
  }

  private asOne(said: readonly Verdict[]): Verdict {
    const status = gravest(said.map((verdict) => verdict.status));
    if (!status) return { status: 'dropped', detail: `${this.label} has no place for it.` };
    const ranked = said.toSorted((a, b) => STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status));
    return {
      status,
      detail: [...new Set(ranked.map(({ detail }) => detail))].filter(Boolean).join(' '),
    };
  }
}
