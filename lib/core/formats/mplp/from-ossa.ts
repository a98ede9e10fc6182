import {
  isMap,
  listAt,
  textAt,
  textsAt,
  valueAt,
  type Value,
  type ValueMap,
} from '../../document/value';
import { ALLOWED, DENIED } from '../../resolve/fields';
import { isCovered } from '../../tools/algebra';
import { parseMcpTool } from '../../tools/tool-name';
import { isFrozenMplp } from './to-ossa';

// MPLP requires a date. A fixed one keeps the output the same from run to run.
const UNKNOWN_DATE = '1970-01-01T00:00:00Z';

function toBinding(tool: string): Value {
  const mcp = parseMcpTool(tool);
  const id = mcp?.tool ?? tool;
  return {
    toolId: id,
    toolName: id,
    ...(mcp && { mcpServer: mcp.server }),
    bindingType: 'required',
  };
}

function toFrozen(manifest: Value, carried: ValueMap): ValueMap {
  const description = textAt(manifest, ['metadata', 'description']);
  const capabilities = listAt(carried, ['capabilities']).map(
    (entry) => textAt(entry, ['capabilityId']) ?? entry,
  );
  return {
    ...carried,
    ...(description && { description }),
    ...('capabilities' in carried && { capabilities }),
  };
}

/** The MPLP role that an OSSA role carries, with MPLP's required fields filled in where absent. */
export function ossaToMplp(manifest: Value): ValueMap {
  const extension = valueAt(manifest, ['extensions', 'mplp']);
  const carried = isMap(extension) ? extension : {};
  if (isFrozenMplp(carried)) return toFrozen(manifest, carried);

  const name = textAt(manifest, ['metadata', 'name']) ?? '';
  const denied = textsAt(manifest, DENIED.path);
  const usable = textsAt(manifest, ALLOWED.path).filter((tool) => !isCovered(tool, denied));
  const defaults: ValueMap = {
    roleId: name,
    roleName: name,
    roleType: 'basic',
    capabilities: [],
    toolBindings: { necessary: usable.map(toBinding) },
    createdAt: textAt(carried, ['metadata', 'createdAt']) ?? UNKNOWN_DATE,
  };
  return { ...defaults, ...carried };
}
