import { valueAt } from '../../document/value';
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
import { OUTSIDE_PROJECT } from '../../permissions/pattern';
import type { Layer } from '../../permissions/policy';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';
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
  builtInRule(
    [...EDITING_TOOLS, 'Bash', 'WebFetch', 'mcp__*'],
    'ask',
    'Copilot asks, unless its user has approved it.',
  ),
];

export function copilotPolicy({ agent, servers }: PolicyInput): ClientPolicy {
  const grants = agent?.isForeign && agent.grants ? asCopilotReads(agent.grants) : agent?.grants;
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
    isMainOnly: valueAt(agent?.fields, ['disable-model-invocation']) === true,
  };
}
