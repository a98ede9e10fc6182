import { splitOutsideBrackets } from '../../document/split-list';
import type { Value, ValueMap } from '../../document/value';
import { hasLimits, permitsFully, wantedTools } from '../../formats/exporting/choose-tools';
import { exportedName, namedDelegates } from '../../formats/exporting/delegates';
import { settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { judgeTools } from '../../formats/exporting/judge-tools';
import type { Output } from '../../formats/exporting/output';
import { reportNative, stillMeans } from '../../formats/exporting/settings';
import { covers, isCovered, type ToolLimits } from '../../tools/algebra';
import { isPlainName, readToolList } from '../../tools/tool-list';
import { COMMON_TOOLS, parseMcpTool, parseTool } from '../../tools/tool-name';
import { claudeAgent } from './agent';
import { MEMORY_TOOLS } from './edit-tools';

const KEYS = ['tools', 'disallowedTools'];

/** Claude Code splits at spaces too, and ignores patterns: `Bash(git *)` is all of Bash. */
function asClaudeReads(value: Value | undefined): string[] {
  const words = readToolList(value).flatMap((entry) => splitOutsideBrackets(entry, /\s/));
  return words.filter(Boolean).map((word) => parseTool(word).name);
}

/** Whether an MCP tool or server is allowed, but for single tools that can be denied by name. */
export function isEnforceable(limits: ToolLimits, tool: string): boolean {
  return permitsFully(
    {
      ...limits,
      denied: limits.denied?.filter((entry) => !isPlainName(entry) || covers(entry, tool)),
    },
    tool,
  );
}

function importedLists(role: ExportRole): ValueMap {
  return Object.fromEntries(
    Object.entries(settingsFor(role, 'claude-code')).filter(([key]) => KEYS.includes(key)),
  );
}

/** Whether the role's tools are still those of the file that it was imported from. */
export function isAsImported(role: ExportRole): boolean {
  return stillMeans(claudeAgent, importedLists(role), role);
}

/** An explicit list even for a role that only denies: other clients read these files too, and ignore denials. */
function listsFor(role: ExportRole): ValueMap {
  const { limits } = role;
  const wanted = [...(limits.allowed ? [] : COMMON_TOOLS), ...wantedTools(role)].filter(
    (tool) => !isCovered(tool, limits.denied ?? []),
  );
  const canEdit = permitsFully(limits, 'Edit') && permitsFully(limits, 'Write');
  const safe = wanted.filter((tool) => {
    if (
      !isPlainName(tool) ||
      tool === 'mcp__*' ||
      (tool === 'NotebookEdit' && !limits.allowed && !canEdit)
    )
      return false;
    return parseMcpTool(tool) ? isEnforceable(limits, tool) : permitsFully(limits, tool);
  });
  const delegates = new Set(namedDelegates(role).map((name) => exportedName(role, name)));
  if (delegates.size > 0) safe.push(`Agent(${[...delegates].join(', ')})`);
  const tools =
    safe.length > 0
      ? safe
      : [...new Set(wanted.map((tool) => parseTool(tool).name))].filter(isPlainName);
  const denied = (limits.denied ?? []).filter(isPlainName);
  return {
    tools: tools.length > 0 ? tools.join(', ') : [],
    ...(denied.length > 0 && { disallowedTools: denied.join(', ') }),
  };
}

/** The `tools` and `disallowedTools` fields. `inline` names the servers in the agent's own file. */
export function toolFields(role: ExportRole, out: Output, inline: string[]): ValueMap {
  const extension = settingsFor(role, 'claude-code');
  const asImported = isAsImported(role);
  const fields = asImported ? importedLists(role) : hasLimits(role.limits) ? listsFor(role) : {};
  reportNative(out, 'claude-code', KEYS, asImported);

  const open = fields.tools === undefined;
  const listed = open ? ['*'] : asClaudeReads(fields.tools).filter((tool) => tool !== 'mcp__*');
  const denied = asClaudeReads(fields.disallowedTools);
  const remembers = extension.memory !== undefined;
  const reasons = [
    'Claude Code ignores patterns in `tools`, and gives a subagent all tools of its own servers.',
    namedDelegates(role).length > 0 &&
      '`Agent(…)` limits it only under `--agent`; as a subagent it can call any agent.',
    remembers && '`memory` adds Read, Write and Edit.',
  ];
  judgeTools(role, out, {
    tools: [
      ...listed,
      ...(remembers ? MEMORY_TOOLS : []),
      ...inline.map((name) => `mcp__${name}__*`),
    ],
    except: denied.filter((tool) => !(remembers && MEMORY_TOOLS.includes(tool))),
    open,
    whyMore: reasons.filter(Boolean).join(' '),
  });

  if (open && denied.length > 0) {
    out.report(
      FIELD.denied,
      'kept',
      'Other clients also read `.claude/agents`, and ignore this denial. Export to them too, or set `allowed`.',
    );
  }
  return fields;
}
