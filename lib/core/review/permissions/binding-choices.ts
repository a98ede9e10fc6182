import { intendedValue, type Operation } from '../../document/edit/operation';
import { listAt, type Value } from '../../document/value';
import { BINDING_TIERS, boundTool, boundTools } from '../../formats/mplp/to-ossa';
import { plainGrants } from '../../permissions/grants';
import { listPolicy } from '../../permissions/list-rules';
import { covers } from '../../tools/algebra';
import { parseMcpTool } from '../../tools/tool-name';
import { cellOf, holdingIn } from './cells';
import { settled, type Choice } from './choices';
import type { Cell } from './types';

function cellIn(role: Value, tool: string): Cell {
  return cellOf(listPolicy(plainGrants({ allowed: boundTools(role) })), tool);
}

function binding(role: Value, tool: string): Operation[] {
  const mcp = parseMcpTool(tool);
  const name = mcp?.tool ?? tool;
  const value = { toolId: name, toolName: name, ...(mcp && { mcpServer: mcp.server }) };
  const list = ['toolBindings', 'necessary'];
  return [{ type: 'set', path: [...list, listAt(role, list).length], value }];
}

function unbinding(role: Value, tool: string): Operation[] {
  return BINDING_TIERS.flatMap((tier) =>
    listAt(role, ['toolBindings', tier])
      .flatMap((entry, index): Operation[] =>
        covers(tool, boundTool(entry))
          ? [{ type: 'remove', path: ['toolBindings', tier, index] }]
          : [],
      )
      // From the end, so that the indexes still to come stay true.
      .reverse(),
  );
}

/** An MPLP role has the tools that it binds, and no denials. */
export function bindingChoiceOf(role: Value, tool: string, stance: 'allow' | 'deny'): Choice {
  const before = cellIn(role, tool);
  if (stance === 'deny' && !holdingIn(before))
    return { refusal: 'It is not among the role’s tools.', isSettled: true };
  const already = settled(before, stance);
  if (already) return already;

  const operations = (stance === 'allow' ? binding : unbinding)(role, tool);
  const result = cellIn(operations.reduce(intendedValue, role), tool);
  const isLeft = stance === 'deny' && holdingIn(result) !== undefined;
  return isLeft
    ? { refusal: 'A wider binding gives it. Change that in the form.' }
    : { operations, result };
}
