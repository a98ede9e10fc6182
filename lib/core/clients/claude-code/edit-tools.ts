import { EditError } from '../../document/edit/edit-document';
import { intendedValue, type Operation } from '../../document/edit/operation';
import { listAt, textAt, textsAt, valueAt, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import type { ToolFields } from '../../formats/format';
import {
  appending,
  placeIn,
  refusePattern,
  removing,
  removingAll,
} from '../../formats/list-operations';
import { covers, isCovered } from '../../tools/algebra';
import { delegatesOf, withDelegates } from '../../tools/tool-name';

const [TOOLS, DENIALS] = [['tools'], ['disallowedTools']];

/** What Claude Code gives an agent with a `memory`, whatever its `tools` say. */
export const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];

function within(tool: string): (entry: Value) => boolean {
  return (entry) => typeof entry === 'string' && covers(tool, entry);
}

function isListed(fields: Value, tool: string): boolean {
  return valueAt(fields, TOOLS) === undefined || isCovered(tool, textsAt(fields, TOOLS));
}

function allow(fields: Value, tool: string): Operation[] {
  return [
    ...(isListed(fields, tool) ? [] : appending(fields, TOOLS, [tool])),
    ...removingAll(fields, DENIALS, within(tool)),
  ];
}

function deny(fields: Value, tool: string): Operation[] {
  const isRemembered = Boolean(valueAt(fields, ['memory'])) && MEMORY_TOOLS.includes(tool);
  const removals = removing(fields, TOOLS, within(tool));
  const isLeft =
    (isRemembered || isListed(removals.reduce(intendedValue, fields), tool)) &&
    !isCovered(tool, textsAt(fields, DENIALS));
  return [...removals, ...(isLeft ? appending(fields, DENIALS, [tool]) : [])];
}

export const claudeTools: ToolFields = {
  allowedKey: 'tools',
  deniedKey: 'disallowedTools',
  isCanonical: true,
  placeOf: (fields, tool, stance) =>
    placeIn(fields, stance === 'allow' ? TOOLS : DENIALS, (entry) => entry === tool),
  edit(fields, tool, stance) {
    refusePattern('Claude Code', tool);
    return stance === 'allow' ? allow(fields, tool) : deny(fields, tool);
  },
};

/** Adds an agent to the `Agent(…)` among the tools, or takes one out. */
export function editDelegate(fields: Value, agent: string, wanted: boolean): Operation[] {
  const call = `Agent(${agent})`;
  if (wanted && isListed(fields, call))
    throw new EditError(`It may delegate to ${quote(agent)} already.`);

  const tools = listAt(fields, TOOLS).map((entry) => textAt(entry, []) ?? '');
  const index = tools.findIndex((tool) =>
    delegatesOf(tool)?.some((name) => wanted || name === agent),
  );
  const [tool, path] = [tools[index], [...TOOLS, index]];
  if (tool === undefined) return wanted ? appending(fields, TOOLS, [call]) : [];

  const others = (delegatesOf(tool) ?? []).filter((name) => name !== agent);
  const agents = wanted ? [...others, agent] : others;
  if (agents.length === 0) return [{ type: 'remove', path }];
  return [{ type: 'set', path, value: withDelegates(tool, agents) }];
}
