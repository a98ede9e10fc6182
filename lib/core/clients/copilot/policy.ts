import { BODY } from '../../document/markdown/body';
import { textAt, valueAt } from '../../document/value';
import {
  absentTools,
  builtInRule,
  serverFilters,
  type ClientPolicy,
  type PolicyInput,
} from '../../formats/client-policy';
import { EDITING_TOOLS, READING_TOOLS } from '../../permissions/call';
import type { Grants } from '../../permissions/grants';
import { listLayers } from '../../permissions/list-rules';
import { OUTSIDE_PROJECT, startingWith } from '../../permissions/pattern';
import type { Layer } from '../../permissions/policy';
import { READING_COMMANDS } from '../../permissions/reading-commands';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';
import { copilotParts } from './call-parts';
import { canonicalCopilotTool } from './tools';

/** In another client's file Copilot ignores denials and patterns, and reads names as its own. */
function asCopilotReads(grants: Grants): Grants {
  const allowed = grants.allowed.flatMap(({ entry, origin }) =>
    canonicalCopilotTool(parseTool(entry).name).map((tool) => ({ entry: tool, origin })),
  );
  return { ...grants, allowed, denied: [] };
}

/** Its approvals are personal, so a repository has none. */
const USUAL: Layer = [
  builtInRule(
    READING_TOOLS,
    'ask',
    'Copilot asks about files outside the project.',
    OUTSIDE_PROJECT,
  ),
  builtInRule(['Bash'], 'allow', 'Copilot takes this command to be harmless.', [
    ...READING_COMMANDS,
    ...startingWith('git tag', 'git branch'),
  ]),
  builtInRule(
    ['mcp__*'],
    'allow',
    'Copilot asks only if the server does not mark the tool as read-only.',
  ),
  builtInRule(
    [...EDITING_TOOLS, 'Bash', 'WebFetch'],
    'ask',
    'Copilot asks, unless its user has approved it.',
  ),
];

export function copilotPolicy({ agent, servers }: PolicyInput): ClientPolicy {
  const isMainOnly = valueAt(agent?.fields, ['disable-model-invocation']) === true;
  // Called by another agent, one that has no prompt gets every tool.
  const listed = isMainOnly || textAt(agent?.fields, [BODY])?.trim() ? agent?.grants : undefined;
  const grants = agent?.isForeign && listed ? asCopilotReads(listed) : listed;
  const always = builtInRule(['Skill'], 'allow', 'Copilot gives every agent this tool.');
  return {
    layers: [
      [
        absentTools(
          'Copilot',
          COMMON_TOOLS.filter((tool) => tool !== 'NotebookEdit'),
        ),
      ],
      ...(grants ? listLayers(grants).map((layer) => [always, ...layer]) : []),
      serverFilters(servers, 'tools', 'excludeTools'),
      USUAL,
    ],
    partsOf: copilotParts,
    isMainOnly,
  };
}
