import type { Holding } from './cells';
import { groupDelegators, type Delegate, type Delegators } from './delegators';
import { routesTo } from './routes';
import type { Subject } from './subjects';
import type { Grade, Via } from './types';

const BEST_FIRST: readonly Grade[] = ['full', 'limited', 'unknown'];

/** Who may hand work to whom, directly or down a chain. */
export class Delegation {
  private readonly delegates: Required<Delegate>[];
  private readonly groups: Delegators[];
  /** For each delegate, the groups that list it by name. */
  private readonly listedBy = new Map<Delegate, Delegators[]>();

  constructor(subjects: readonly Subject[]) {
    this.delegates = subjects
      .filter(({ takesWork }) => takesWork)
      .map((subject) => ({ name: subject.name, subject }));
    this.groups = groupDelegators(subjects, this.delegates);
    for (const group of this.groups) {
      for (const delegate of group.only ?? []) {
        if (!this.listedBy.has(delegate)) this.listedBy.set(delegate, []);
        this.listedBy.get(delegate)?.push(group);
      }
    }
  }

  /** For each agent that delegation gives something it does not hold itself: how. */
  gains(holdingOf: (subject: Subject) => Holding | undefined): Map<Subject, Via> {
    const holders: Record<Grade, Map<Delegate, string>> = {
      full: new Map(),
      limited: new Map(),
      unknown: new Map(),
    };
    for (const delegate of this.listedBy.keys()) {
      if (!delegate.subject) holders.unknown.set(delegate, '');
    }
    for (const delegate of this.delegates) {
      const holding = holdingOf(delegate.subject);
      if (holding) holders[holding.grade].set(delegate, holding.extent ?? '');
    }

    const callers = { listedBy: this.listedBy, open: this.groups.filter(({ only }) => !only) };
    const gains = new Map<Subject, Via>();
    for (const grade of BEST_FIRST) {
      for (const { from, first, holder, steps } of routesTo(holders[grade], callers)) {
        if (!from.subject || holders.full.has(from) || gains.has(from.subject)) continue;
        gains.set(from.subject, { grade, first: first.name, holder: holder.name, steps });
      }
    }
    return gains;
  }

  /** Those who can hand work to a role, directly or in turn. */
  callersOf(id: string): Subject[] {
    return [
      ...this.gains((subject) => (subject.id === id ? { grade: 'full' } : undefined)),
    ].flatMap(([caller, { grade }]) => (grade === 'full' ? caller : []));
  }

  /** The names of all whom a role can hand work to, the nearest first. */
  reachedFrom(id: string): string[] {
    const start = this.delegates.find(({ subject }) => subject.id === id);
    const groupOf = new Map(
      this.groups.flatMap((group) => group.members.map((member) => [member, group] as const)),
    );
    const reached = new Set<Delegate>(start && [start]);
    const unreached = new Set<Delegate>(this.delegates);
    const followed = new Set<Delegators>();
    for (const delegate of reached) {
      const group = groupOf.get(delegate);
      if (!group || followed.has(group) || (delegate !== start && delegate.subject?.policy?.isLeaf))
        continue;
      followed.add(group);
      for (const next of group.only ?? unreached) {
        if (group.except.has(next)) continue;
        reached.add(next);
        unreached.delete(next);
      }
    }
    return [...reached].slice(1).map(({ name }) => name);
  }
}
