import { EditError } from '../document/edit/edit-document';
import { intendedValue, type Operation } from '../document/edit/operation';
import { BODY } from '../document/markdown/body';
import { textsAt, valueAt, withValue, type Value, type ValueMap } from '../document/value';
import { permitsPartly } from '../formats/exporting/choose-tools';
import { removing } from '../formats/list-operations';
import { readDraft } from '../language/read-draft';
import type { Native } from '../language/role-document';
import { ALLOWED, DENIED } from '../resolve/fields';
import { isCovered, overlaps, permits, type ToolLimits } from '../tools/algebra';
import { parseTool } from '../tools/tool-name';

export function limitsIn(role: Value | undefined): ToolLimits {
  const listed = valueAt(role, ALLOWED.path) !== undefined;
  return {
    allowed: listed ? textsAt(role, ALLOWED.path) : undefined,
    denied: textsAt(role, DENIED.path),
  };
}

export function grantsNoMore(limits: ToolLimits, other: ToolLimits): boolean {
  const usable = (limits.allowed ?? ['*']).filter((tool) => !isCovered(tool, limits.denied ?? []));
  const bites = (denial: string): boolean =>
    !isCovered(denial, limits.denied ?? []) && usable.some((tool) => overlaps(tool, denial));
  return (
    usable.every((tool) => isCovered(tool, other.allowed ?? ['*'])) &&
    !(other.denied ?? []).some(bites)
  );
}

/** Whether two sets of limits permit the same, however they say it. */
export function sameAccess(first: ToolLimits, second: ToolLimits): boolean {
  return grantsNoMore(first, second) && grantsNoMore(second, first);
}

/** The tools to allow and to deny, one by one, to get from some limits to others. */
export function stancesBetween(
  from: ToolLimits,
  to: ToolLimits,
): [tool: string, stance: 'allow' | 'deny'][] {
  const named = new Set(
    [from, to].flatMap(({ allowed = [], denied = [] }) => [...allowed, ...denied]),
  );
  const changed = [...named].filter((tool) => permits(from, tool) !== permits(to, tool));
  return changed.map((tool) => {
    if (permits(to, tool)) return [tool, 'allow'];
    // The last form of a tool takes the tool with it, also where a client knows no patterns.
    const { name } = parseTool(tool);
    return [permitsPartly(to, name) ? tool : name, 'deny'];
  });
}

/** What a client's file would allow with these fields. */
export function limitsOfFields({ format, context }: Native, fields: Value): ToolLimits {
  return readDraft(format, withValue(fields, [BODY], undefined) as ValueMap, context).draft.tools;
}

/** In a list of canonical names, an entry that the role has lost simply goes. */
function removals({ format: { tools } }: Native, fields: Value, wanted: ToolLimits): Operation[] {
  if (!tools?.isCanonical || tools.allowedKey === undefined || !wanted.allowed) return [];
  return removing(
    fields,
    [tools.allowedKey],
    (entry) => typeof entry === 'string' && !wanted.allowed?.some((tool) => overlaps(tool, entry)),
  );
}

/** Edits of a client's file that give exactly these limits and keep its other names. Undefined if there are none. */
export function operationsReaching(
  native: Native,
  fields: Value,
  wanted: ToolLimits,
): Operation[] | undefined {
  const { format } = native;
  const limitsWith = (edited: Value): ToolLimits => limitsOfFields(native, edited);
  if (sameAccess(limitsWith(fields), wanted)) return [];

  const operations = removals(native, fields, wanted);
  let edited = operations.reduce(intendedValue, fields);
  try {
    for (const [tool, stance] of stancesBetween(limitsWith(edited), wanted)) {
      const limits = limitsWith(edited);
      if (stance === 'allow' ? permits(limits, tool) : !permitsPartly(limits, tool)) continue;
      const more = format.tools?.edit(edited, tool, stance) ?? [];
      operations.push(...more);
      edited = more.reduce(intendedValue, edited);
    }
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
  }
  return sameAccess(limitsWith(edited), wanted) ? operations : undefined;
}
