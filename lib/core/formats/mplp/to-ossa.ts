import { isMap, listAt, textAt, type Value, type ValueMap } from '../../document/value';
import { BUILT_IN_TOOLS, parseTool } from '../../tools/tool-name';
import { Fields, type Draft } from '../draft';
import { draftManifest } from '../draft-manifest';
import type { ClientFormat } from '../format';
import { agentDefaults } from '../format-defaults';
import { toRoleName } from '../role-name';

export function isFrozenMplp(value: Value | undefined): boolean {
  return (
    isMap(value) &&
    'role_id' in value &&
    ('meta' in value || 'name' in value) &&
    !('roleId' in value)
  );
}

export const BINDING_TIERS = ['necessary', 'recommended', 'custom'];

export function boundTool(binding: Value): string {
  const [id = '', name = '', server] = ['toolId', 'toolName', 'mcpServer'].map((key) =>
    textAt(binding, [key]),
  );
  if (server) return `mcp__${server}__${id || name}`;
  return BUILT_IN_TOOLS.includes(parseTool(name).name) ? name : id || name;
}

export function boundTools(role: Value): string[] {
  const bindings = BINDING_TIERS.flatMap((tier) => listAt(role, ['toolBindings', tier]));
  return [...new Set(bindings.map(boundTool).filter(Boolean))];
}

/** The frozen format lists capabilities as plain words, which `extensions.mplp` holds as entries. */
function frozenDraft(role: ValueMap): Draft {
  const fields = new Fields(role);
  const description = textAt(role, ['description']) ? fields.takeText('description') : undefined;
  if (Array.isArray(role.capabilities)) {
    fields.rest.capabilities = role.capabilities.map((name) =>
      typeof name === 'string' ? { capabilityId: name, name } : name,
    );
  }
  const notes = ['This format says nothing of tools, so the role has no tool limit.'];
  return {
    name: toRoleName(textAt(role, ['name']) ?? ''),
    type: 'agent',
    description,
    tools: {},
    extension: fields.rest,
    notes,
  };
}

/** Every field goes to `extensions.mplp`. The bound tools also become the only ones allowed. */
function mplpDraft(role: ValueMap): Draft {
  if (isFrozenMplp(role)) return frozenDraft(role);
  const [id = '', title = ''] = [textAt(role, ['roleId']), textAt(role, ['roleName'])];
  const tools = { allowed: boundTools(role) };
  return {
    name: toRoleName(id, title),
    type: 'agent',
    description: title || undefined,
    tools,
    extension: role,
    notes: [],
  };
}

export function mplpToOssa(role: ValueMap): Value {
  const draft = mplpDraft(role);
  return draftManifest(draft, 'mplp', draft.name);
}

/** It is read as a client's file is, since no manifest of ours is in that format. */
export const frozenMplpFormat: ClientFormat = {
  ...agentDefaults({ id: 'mplp', label: 'MPLP' }),
  noun: 'role',
  promptPath: undefined,
  schema: { title: 'MPLP role', type: 'object', additionalProperties: true },
  validate: () => [],
  claim: () => undefined,
  recognises: ({ shape, fields }) => shape === 'data' && isFrozenMplp(fields),
  read: mplpDraft,
};
