import { textAt, type Value, type ValueMap } from '../../document/value';
import { compact } from '../draft-manifest';
import { toRoleName } from '../role-name';

/** OSSA's versions have no build part, and no hyphen in a tag. */
const OSSA_VERSION = /^\d+\.\d+\.\d+(-[a-zA-Z\d.]+)?$/;

/** The prompt becomes the persona, and every other field goes to `extensions.iris`. */
export function spriteToOssa(sprite: ValueMap): Value {
  const { system_prompt: prompt, version, ...rest } = sprite;
  // Lenient IRIS allows a capability that is only a name.
  if (Array.isArray(rest.capabilities))
    rest.capabilities = rest.capabilities.map((name) =>
      typeof name === 'string' ? { name, description: name } : name,
    );
  const fits = typeof version === 'string' && OSSA_VERSION.test(version);
  const metadata = compact({
    name: toRoleName(textAt(sprite, ['name']) ?? ''),
    version: fits ? version : undefined,
    description: textAt(rest, ['capabilities', 0, 'description']),
  });
  const iris = { ...rest, ...(!fits && version !== undefined && { version }) };
  return {
    apiVersion: 'ossa/v0.5',
    kind: 'Role',
    metadata,
    spec: compact({ role: prompt }),
    extensions: { iris },
  };
}

/** What to tell whoever makes a role of this sprite. */
export function spriteNotes(sprite: Value): string[] {
  const isReference = textAt(sprite, ['system_prompt'])?.startsWith('$ref:');
  return [
    'A sprite says nothing of tools, so the role has no tool limit.',
    ...(isReference ? ['The prompt is a `$ref:`, which is kept as text and not fetched.'] : []),
  ];
}
