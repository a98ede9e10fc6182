import { AgentNames } from '../../language/agent-names';
import { decide } from '../../permissions/policy';
import { covers } from '../../tools/algebra';
import { delegatesOf } from '../../tools/tool-name';
import { cellOf, holdingIn } from './cells';
import type { Subject } from './subjects';
import type { Cell } from './types';

/** Someone whom work can be handed to. One that the workspace lacks has no `subject`. */
export interface Delegate {
  name: string;
  subject?: Subject;
}

/** Agents that may delegate to the same ones. Grouping them keeps the number of references linear. */
export interface Delegators {
  members: Delegate[];
  /** Missing where they may delegate to every agent of the workspace. */
  only?: Set<Delegate>;
  except: Set<Delegate>;
}

/** Finds whom the names inside `Agent(…)` mean. */
class Directory {
  private readonly names: AgentNames;
  private readonly byId: Map<string, Delegate>;
  private readonly found = new Map<string, Delegate[]>();

  constructor(
    subjects: readonly Subject[],
    private readonly delegates: readonly Required<Delegate>[],
  ) {
    // Where an agent and a guidance document answer to one name, the agent is meant.
    this.names = new AgentNames([...delegates.map(({ subject }) => subject), ...subjects]);
    this.byId = new Map(delegates.map((delegate) => [delegate.subject.id, delegate]));
  }

  meantBy(forms: readonly string[], caller: Subject): Set<Delegate> {
    const names = forms.flatMap((form) => delegatesOf(form) ?? []).filter(Boolean);
    const delegates = names.flatMap((name) => {
      const key = JSON.stringify([name, caller.client, caller.project]);
      if (!this.found.has(key)) this.found.set(key, this.find(name, caller));
      return this.found.get(key) ?? [];
    });
    return new Set(delegates);
  }

  private find(written: string, caller: Subject): Delegate[] {
    if (written.includes('*')) {
      return this.delegates.filter(({ name }) => covers(`Agent(${written})`, `Agent(${name})`));
    }
    const id = this.names.idOf(written, caller);
    if (id === undefined) return [{ name: written }];
    const delegate = this.byId.get(id);
    return delegate ? [delegate] : [];
  }
}

/** A client offers the agents that it has loaded where the caller runs. */
function isInReach(caller: Subject, { client, loadedBy, place }: Subject): boolean {
  if (caller.runsIn === undefined || client === undefined) return true;
  return loadedBy.includes(caller.runsIn) && caller.place.startsWith(place);
}

function groupFor(
  { only, except }: Cell,
  directory: Directory,
  caller: Subject,
  all: readonly Required<Delegate>[],
): Delegators {
  const isCallable = ({ subject }: Delegate): boolean =>
    !subject?.isMain && !subject?.policy?.isMainOnly;
  // Where the last match wins, a later rule may undo a wildcard.
  const isDenied = ({ name }: Delegate): boolean =>
    caller.policy !== undefined &&
    decide(caller.policy, { tool: 'Agent', input: name }).answer === 'deny';
  const isByWildcard = (forms: readonly string[]): boolean =>
    forms.some((form) => form.includes('*'));
  const denied = new Set(
    [...directory.meantBy(except, caller)].filter((one) => !isByWildcard(except) || isDenied(one)),
  );
  if (only.length > 0) {
    const listed = [...directory.meantBy(only, caller)].filter(
      (one) => !denied.has(one) && isCallable(one),
    );
    return { members: [], only: new Set(listed), except: denied };
  }
  const away = all.filter((one) => !isCallable(one) || !isInReach(caller, one.subject));
  return { members: [], except: new Set([...denied, ...away]) };
}

export function groupDelegators(
  subjects: readonly Subject[],
  delegates: readonly Required<Delegate>[],
): Delegators[] {
  const directory = new Directory(subjects, delegates);
  const groups = new Map<string, Delegators>();
  for (const delegate of delegates) {
    const { subject } = delegate;
    const cell = subject.policy && cellOf(subject.policy, 'Agent');
    if (!cell || !holdingIn(cell)) continue;
    const namesAny = cell.only.length + cell.except.length > 0;
    const key = JSON.stringify([
      cell.only,
      cell.except,
      namesAny && [subject.client, subject.project],
      subject.runsIn,
      subject.place,
    ]);
    const group = groups.get(key) ?? groupFor(cell, directory, subject, delegates);
    group.members.push(delegate);
    groups.set(key, group);
  }
  return [...groups.values()];
}
