import { AgentNames } from '../../language/agent-names';
import { delegatesOf } from '../../language/mentions';
import { covers } from '../../tools/algebra';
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

  meantBy(forms: readonly string[]): Set<Delegate> {
    const names = forms.flatMap((form) => delegatesOf(form) ?? []).filter(Boolean);
    for (const name of names) if (!this.found.has(name)) this.found.set(name, this.find(name));
    return new Set(names.flatMap((name) => this.found.get(name) ?? []));
  }

  private find(written: string): Delegate[] {
    if (written.includes('*')) {
      return this.delegates.filter(({ name }) => covers(`Agent(${written})`, `Agent(${name})`));
    }
    const id = this.names.idOf(written);
    if (id === undefined) return [{ name: written }];
    const delegate = this.byId.get(id);
    return delegate ? [delegate] : [];
  }
}

function groupFor({ only, except }: Cell, directory: Directory): Delegators {
  const denied = directory.meantBy(except);
  if (only.length === 0) return { members: [], except: denied };
  const listed = [...directory.meantBy(only)].filter((delegate) => !denied.has(delegate));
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
    const key = JSON.stringify([cell.only, cell.except]);
    const group = groups.get(key) ?? groupFor(cell, directory);
    group.members.push(delegate);
    groups.set(key, group);
  }
  return [...groups.values()];
}
