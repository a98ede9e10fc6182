import {
  absentTools,
  builtInRule,
  entriesIn,
  serverFilters,
  type ClientPolicy,
  type PolicyInput,
} from '../../formats/client-policy';
import { entryRule, listLayers } from '../../permissions/list-rules';
import { ROO_GROUPS } from './groups';

const ALWAYS = ['Agent', 'Skill', 'TodoWrite'];
const PRESENT = [...ROO_GROUPS.flatMap(([, tools]) => tools), ...ALWAYS];

/** By Roo Code's source. Its approvals are personal, but for those of a server's tools. */
export function rooPolicy({ agent, servers }: PolicyInput): ClientPolicy {
  const always = builtInRule(ALWAYS, 'allow', 'Every mode has this tool.');
  const approved = servers.flatMap((server) =>
    entriesIn([server], ['alwaysAllow']).map(({ entry, origin }) =>
      entryRule({ entry: `mcp__${server.name}__${entry}`, origin }, 'allow'),
    ),
  );
  return {
    layers: [
      [absentTools('Roo Code', PRESENT)],
      ...(agent?.grants ? listLayers(agent.grants).map((layer) => [always, ...layer]) : []),
      serverFilters(servers, 'enabledTools', 'disabledTools'),
      [...approved, builtInRule(['*'], 'ask', 'Roo Code asks, unless its user has approved it.')],
    ],
  };
}
