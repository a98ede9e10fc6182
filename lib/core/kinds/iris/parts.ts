import { listAt, textAt, valueAt, type Path, type Value } from '../../document/value';
import type { Part, Reference } from '../kind';
import { fingerprintOf } from './fingerprint';

function partAt(root: Value, kind: Part['kind'], path: Path): Part {
  const value = valueAt(root, path);
  const actions = listAt(value, ['capabilities']).flatMap((entry) => textAt(entry, ['name']) ?? []);
  const uuid = textAt(value, ['id']) ?? '';
  const content =
    kind === 'sprite'
      ? { version: textAt(value, ['version']), hash: fingerprintOf(value ?? null, 'sha256').hash }
      : undefined;
  return { kind, path, uuid, content, name: textAt(value, ['name']) ?? uuid, actions };
}

/** A sprite or a chain that is a whole document. */
export function wholePart(value: Value, kind: Part['kind']): Part[] {
  return [partAt(value, kind, [])];
}

/** The sprites and chains that a council has written out. */
export function councilParts(value: Value): Part[] {
  return [
    ...listAt(value, ['sprites']).map((_, index) => partAt(value, 'sprite', ['sprites', index])),
    ...listAt(value, ['chains']).map((_, index) => partAt(value, 'chain', ['chains', index])),
  ];
}

export function chainReferences(root: Value, chain: Part): Reference[] {
  const fromPart = chain.path.length > 0 ? chain : undefined;
  const within = (
    list: string,
    describe: (entry: Value, index: number) => Omit<Reference, 'target' | 'path'>,
  ): Reference[] =>
    listAt(root, [...chain.path, list]).flatMap((entry, index) => {
      const target = textAt(entry, ['sprite_id']);
      const path = [...chain.path, list, index, 'sprite_id'];
      return target === undefined ? [] : { ...describe(entry, index), target, path, fromPart };
    });
  return [
    ...within('steps', (step, index) => {
      const [action, order] = [textAt(step, ['action']), valueAt(step, ['order'])];
      const place = typeof order === 'number' ? order : index;
      return { type: 'step', action, label: `${place}: ${action ?? ''}`.trim() };
    }),
    ...within('gates', (gate) => ({
      type: 'gate',
      label: `gate ${textAt(gate, ['position']) ?? ''}`.trim(),
    })),
  ];
}

export function councilReferences(council: Value): Reference[] {
  const parts = councilParts(council);
  const members = parts.map(({ kind, uuid, path }): Reference => {
    return { type: kind === 'sprite' ? 'member' : 'runs', target: uuid, path: [...path, 'id'] };
  });
  // A gate agent from outside is a fault of the council's own, and gets no edge.
  const gates = listAt(council, ['gate_agents']).flatMap((target, index): Reference[] => {
    const member = parts.find(({ kind, uuid }) => kind === 'sprite' && uuid === target);
    return member
      ? [{ type: 'gate', target: member.uuid, path: ['gate_agents', index], label: 'gate agent' }]
      : [];
  });
  const chains = parts.filter(({ kind }) => kind === 'chain');
  return [...members, ...gates, ...chains.flatMap((chain) => chainReferences(council, chain))];
}
