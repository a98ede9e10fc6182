import { EditError } from '../../document/edit/edit-document';
import type { Operation } from '../../document/edit/operation';
import { entriesAt, isMap, textAt, valueAt, type Path, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import type { ToolFields } from '../../formats/format';
import { covers, permits } from '../../tools/algebra';
import { parseMcpTool, parseTool } from '../../tools/tool-name';
import { OPENCODE_TOOLS, opencodeLimits } from './permissions';

const PERMISSION = 'permission';

/** The key under `permission` that stands for a tool. */
function keyOf(tool: string): string | undefined {
  const { name } = parseTool(tool);
  const mcp = parseMcpTool(name);
  if (mcp) return `${mcp.server}_${mcp.tool}`;
  return OPENCODE_TOOLS.find(([, gives]) => gives.includes(name))?.[0];
}

/** The last match wins, so a rule that a later wildcard would overrule moves to the end. */
function settingLast(fields: Value, map: Path, key: string, value: Value): Operation[] {
  const keys = entriesAt(fields, map).map(([name]) => name);
  const later = keys.includes(key) ? keys.slice(keys.indexOf(key) + 1) : [];
  const path = [...map, key];
  const isOverruled = later.some((name) => covers(`Bash(${name})`, `Bash(${key})`));
  return [
    ...(isOverruled ? [{ type: 'remove', path } as const] : []),
    { type: 'set', path, value },
  ];
}

/** A plain word stands for the rule `*`, and has to be written out before another is added. */
function settingWithin(fields: Value, map: Path, key: string, value: Value): Operation[] {
  const word = textAt(fields, map);
  if (word === undefined) return settingLast(fields, map, key, value);
  return [{ type: 'set', path: map, value: { '*': word, [key]: value } }];
}

function edit(fields: Value, tool: string, stance: 'allow' | 'deny'): Operation[] {
  const [key, { scope }] = [keyOf(tool), parseTool(tool)];
  if (key === undefined) throw new EditError(`OpenCode has no permission for ${quote(tool)}.`);
  if (scope !== undefined) return settingWithin(fields, [PERMISSION, key], scope, stance);

  // A file that still uses the older switches goes on doing so.
  const usesSwitches =
    isMap(valueAt(fields, ['tools'])) && valueAt(fields, [PERMISSION]) === undefined;
  if (!usesSwitches) return settingWithin(fields, [PERMISSION], key, stance);
  const twins = key === 'edit' ? ['write', 'patch', 'multiedit'] : [];
  const names = [key, ...twins.filter((twin) => valueAt(fields, ['tools', twin]) !== undefined)];
  return names.flatMap((name) => settingLast(fields, ['tools'], name, stance === 'allow'));
}

export const opencodeTools: ToolFields = {
  placeOf(fields, tool = '') {
    const [key = '', { scope = '' }] = [keyOf(tool), parseTool(tool)];
    const places = [
      [PERMISSION, key, scope],
      [PERMISSION, key],
      ['tools', key],
      [PERMISSION, '*'],
    ];
    return places.find((path) => valueAt(fields, path) !== undefined) ?? [PERMISSION];
  },
  edit,
};

export function editTask(fields: Value, agent: string, wanted: boolean): Operation[] {
  const call = `Agent(${agent})`;
  if (wanted && isMap(fields) && permits(opencodeLimits(fields), call))
    throw new EditError(`It may delegate to ${quote(agent)} already.`);
  return edit(fields, call, wanted ? 'allow' : 'deny');
}
