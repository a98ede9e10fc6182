import { EditError } from '../../document/edit/edit-document';
import type { Operation } from '../../document/edit/operation';
import { listAt, textAt, valueAt, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import { NO_SPRITE } from '../../kinds/iris/iris-kinds';
import type { SpriteReferenceType } from '../../kinds/kind';
import { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';

function appended(owner: RoleDocument, list: string, value: Value): Operation {
  return { type: 'set', path: [list, listAt(owner.parsed.value, [list]).length], value };
}

/** A step that runs a sprite's first capability. */
export function stepFor(sprite: Value, order: number): Value {
  const action =
    textAt(sprite, ['capabilities', 0, 'name']) ?? textAt(sprite, ['capabilities', 0]) ?? '';
  return { order, sprite_id: textAt(sprite, ['id']) ?? NO_SPRITE, action };
}

/** As it is written: in its own document if it has one, and else in a council. */
export function spriteWithId(analysis: Analysis, uuid: string): Value {
  const [first] = analysis
    .roles()
    .flatMap(({ parts, parsed }) =>
      parts.filter((part) => part.uuid === uuid).map(({ path }) => ({ path, parsed })),
    )
    .sort((a, b) => a.path.length - b.path.length);
  const sprite = first && valueAt(first.parsed.value, first.path);
  if (sprite === undefined) throw new EditError('That sprite cannot be read. Fix its text first.');
  return sprite;
}

/** Connects a chain or a council to a sprite, or a council to a chain, given as its whole value. */
export function spriteAddition(
  owner: RoleDocument,
  type: SpriteReferenceType,
  other: Value | undefined,
): Operation {
  const uuid = textAt(other, ['id']);
  if (other === undefined || uuid === undefined)
    throw new EditError(
      `${quote(owner.name)} can only name what has an \`id\`. Give it one first.`,
    );
  if (type === 'member' || type === 'runs')
    return appended(owner, type === 'runs' ? 'chains' : 'sprites', other);
  const gateAgents = type === 'gate' ? owner.kind?.gateAgentsPath : undefined;
  if (gateAgents) return { type: 'set', path: gateAgents, value: [uuid] };
  if (type === 'gate') return appended(owner, 'gates', { position: 'before', sprite_id: uuid });

  const steps = listAt(owner.parsed.value, ['steps']);
  const unfilled = steps.findIndex((step) => textAt(step, ['sprite_id']) === NO_SPRITE);
  const order = unfilled < 0 ? steps.length : unfilled;
  return { type: 'set', path: ['steps', order], value: stepFor(other, order) };
}
