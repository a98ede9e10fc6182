import type { FileMap } from '@/lib/core/document/parse';
import type { FileChange } from '@/lib/core/language/analysis';

export interface Step {
  label: string;
  before: ReadonlyMap<string, string | undefined>;
  after: ReadonlyMap<string, string | undefined>;
  openBefore?: string;
  openAfter?: string;
  /** Steps of one group that follow each other closely are undone together. */
  group?: string;
  time: number;
}

export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const EMPTY_HISTORY: History = { past: [], future: [] };

const MOST_STEPS = 500;
const TYPING_PAUSE_MS = 1000;

type Texts = Pick<Step, 'before' | 'after'>;

/** Two changes, one after the other, as one. */
export function joined(first: Texts, second: Texts): Texts {
  return {
    before: new Map([...second.before, ...first.before]),
    after: new Map([...first.after, ...second.after]),
  };
}

export function record({ past, future }: History, step: Step): History {
  const last = future.length === 0 ? past.at(-1) : undefined;
  if (
    step.group !== undefined &&
    last?.group === step.group &&
    step.time - last.time < TYPING_PAUSE_MS
  ) {
    return { past: past.with(-1, { ...last, ...joined(last, step), time: step.time }), future: [] };
  }
  return { past: [...past.slice(1 - MOST_STEPS), step], future: [] };
}

/** A step that can no longer be taken also blocks those behind it that share a file with it. */
function reachable(steps: readonly Step[], changed: readonly string[]): Step[] {
  const blocked = new Set(changed);
  const kept = steps.toReversed().filter(({ after }) => {
    const isFree = [...after.keys()].every((path) => !blocked.has(path));
    if (!isFree) for (const path of after.keys()) blocked.add(path);
    return isFree;
  });
  return kept.reverse();
}

/** Undoing past another tab's change to a file would wipe that change out. */
export function forgetFiles({ past, future }: History, paths: readonly string[]): History {
  return { past: reachable(past, paths), future: reachable(future, paths) };
}

export function withChanges(files: FileMap, changes: Iterable<FileChange>): FileMap {
  const next = new Map(files);
  for (const [path, text] of changes) {
    if (text === undefined) next.delete(path);
    else next.set(path, text);
  }
  return next;
}
