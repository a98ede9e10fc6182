import { AgentNames } from '../../language/agent-names';
import { covers } from '../../tools/algebra';
import { delegatesOf } from '../../tools/tool-name';
import { cellReaderOf } from './cells';
import type { Subject } from './subjects';
import type { Cell } from './types';

/** Someone whom work can be handed to. One that the workspace lacks has no `subject`. */
export interface Delegate {
  name: string;
  subject?: Subject;
}

/** Agents that may delegate to the same ones. Grouping them keeps the number of ties linear. */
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

function groupFor({ only, except }: Cell, directory: Directory, caller: Subject): Delegators {
  const denied = directory.meantBy(except, caller);
  if (only.length === 0) return { members: [], except: denied };
  const listed = [...directory.meantBy(only, caller)].filter((delegate) => !denied.has(delegate));
  return { members: [], only: new Set(listed), except: denied };
}

export function groupDelegators(
  subjects: readonly Subject[],
  delegates: readonly Required<Delegate>[],
): Delegators[] {
  const directory = new Directory(subjects, delegates);
  const groups = new Map<string, Delegators>();
  for (const delegate of delegates) {
    const { grants } = delegate.subject;
    const cell = grants && cellReaderOf(grants)('Agent');
    if (!cell || cell.state === 'denied' || cell.state === 'unlisted') continue;
    const { subject } = delegate;
    const namesAny = cell.only.length + cell.except.length > 0;
    const key = JSON.stringify([
      cell.only,
      cell.except,
      namesAny && [subject.client, subject.project],
    ]);
    const group = groups.get(key) ?? groupFor(cell, directory, subject);
    group.members.push(delegate);
    groups.set(key, group);
  }
  return [...groups.values()];
}
