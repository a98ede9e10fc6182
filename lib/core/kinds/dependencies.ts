import { listAt, textAt, type Path, type Value } from '../document/value';
import { DEPENDENCY_TYPES, type Reference } from './kind';

/** The MPLP dependencies listed at `path`, in either kind of role. */
export function dependencyReferences(value: Value, path: Path): Reference[] {
  return listAt(value, path).flatMap((entry, index) => {
    const target = textAt(entry, ['roleId']);
    const type = DEPENDENCY_TYPES.find((known) => known === textAt(entry, ['dependencyType']));
    return target !== undefined && type ? { type, target, path: [...path, index, 'roleId'] } : [];
  });
}
