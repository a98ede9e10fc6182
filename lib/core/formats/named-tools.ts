import { EditError } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { listAt, valueAt, type Value } from '../document/value';
import { quote } from '../document/wording';
import { covers } from '../tools/algebra';
import { parseMcpTool } from '../tools/tool-name';
import type { ToolFields } from './format';
import { appending, placeIn, refusePattern, removing } from './list-operations';
import type { ToolTable } from './tool-table';

interface NamedTools {
  label: string;
  key: string;
  /** The names to write, the widest first. */
  grants: ToolTable;
  /** The canonical tools that an entry of the list gives. */
  translate: (entry: Value) => readonly string[];
  /** The client's spelling of an MCP server's tool, if it can name one. */
  mcpName?: (server: string, tool: string) => string;
  /** Without a list the agent has no tools, rather than all. */
  needsList?: boolean;
}

/** The fewest names that give as many of the tools as can be had without any other. */
function namesFor(tools: readonly string[], grants: ToolTable): string[] {
  const given = new Set<string>();
  return grants.flatMap(([name, gives]) => {
    if (!gives.every((tool) => tools.includes(tool)) || gives.every((tool) => given.has(tool)))
      return [];
    for (const tool of gives) given.add(tool);
    return name;
  });
}

function isOpen(fields: Value, { key, needsList }: NamedTools): boolean {
  return (
    !needsList && (valueAt(fields, [key]) === undefined || listAt(fields, [key]).includes('*'))
  );
}

function deny(fields: Value, tool: string, client: NamedTools): Operation[] {
  const { key, grants, translate } = client;
  const isOther = (other: string): boolean => !covers(tool, other);
  // A narrower name is only as narrow as the client reads it.
  const narrower = grants.filter(([name]) => translate(name).every(isOther));
  if (isOpen(fields, client)) {
    const others = namesFor(
      narrower.flatMap(([, gives]) => gives),
      narrower,
    );
    const named = listAt(fields, [key]).filter(
      (entry) => entry !== '*' && translate(entry).every(isOther),
    );
    return [{ type: 'set', path: [key], value: [...new Set([...named, ...others])] }];
  }

  const goes = (entry: Value): boolean => !translate(entry).every(isOther);
  const entries = listAt(fields, [key]);
  const staying = entries.filter((entry) => !goes(entry)).flatMap(translate);
  const lost = entries
    .filter(goes)
    .flatMap(translate)
    .filter((other) => isOther(other) && !staying.includes(other));
  return [...appending(fields, [key], namesFor(lost, narrower)), ...removing(fields, [key], goes)];
}

function allow(fields: Value, tool: string, client: NamedTools): Operation[] {
  const { label, key, grants, mcpName } = client;
  if (isOpen(fields, client)) return [];

  const mcp = parseMcpTool(tool);
  const [narrowest] = grants
    .filter(([, gives]) => gives.includes(tool))
    .sort(([, first], [, second]) => first.length - second.length);
  const name = (mcp && mcpName?.(mcp.server, mcp.tool)) ?? narrowest?.[0];
  if (name === undefined) throw new EditError(`${label} has no name for ${quote(tool)}.`);
  return appending(fields, [key], [name]);
}

/** For a client that lists an agent's tools under names of its own, and has no denials. */
export function namedTools(client: NamedTools): ToolFields {
  const { label, key, translate } = client;
  return {
    allowedKey: key,
    placeOf: (fields, tool) =>
      placeIn(fields, [key], (entry) =>
        translate(entry).some((given) => covers(given, tool ?? '')),
      ),
    edit(fields, tool, stance) {
      refusePattern(label, tool);
      return (stance === 'allow' ? allow : deny)(fields, tool, client);
    },
  };
}
