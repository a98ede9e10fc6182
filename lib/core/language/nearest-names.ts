import { namesakesAmong, type NewName } from '../language/renaming';
import type { RoleDocument } from '../language/role-document';
import { roleNameOf } from './role-document';

export interface Arrival {
  /** The file that it was read from. */
  file: string;
  /** The name that it ends up with. */
  name: string;
}

function sharedSteps(first: string, second: string): number {
  const [steps, others] = [first.split('/'), second.split('/')];
  const parting = steps.findIndex((step, index) => step !== others[index]);
  return parting < 0 ? steps.length : parting;
}

/** Roles that arrive together mean each other. Of several namesakes, a file means the nearest. */
export function nearestNames(
  arrivals: ReadonlyMap<RoleDocument, Arrival>,
): (file: string) => NewName {
  const namesakes = namesakesAmong([...arrivals.keys()]);
  return (file) => (written, isCall) => {
    const nearness = (document: RoleDocument): number =>
      sharedSteps(file, arrivals.get(document)?.file ?? '');
    const [nearest] = namesakes(written, isCall).toSorted((a, b) => nearness(b) - nearness(a));
    const name = nearest && arrivals.get(nearest)?.name;
    return !nearest || name === roleNameOf(nearest) ? undefined : name;
  };
}
