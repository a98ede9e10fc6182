import { textAt, valueAt } from '../../document/value';
import {
  absentTools,
  builtInRule,
  entriesIn,
  settingIn,
  type ClientPolicy,
  type PolicyAgent,
  type PolicyInput,
} from '../../formats/client-policy';
import type { Entry } from '../../permissions/grants';
import { entryRule, unlisted } from '../../permissions/list-rules';
import type { Answer, Layer, Rule } from '../../permissions/policy';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';
import { claudeParts } from './call-parts';
import { MEMORY_TOOLS } from './edit-tools';
import { settingsLayer, WHOLE_SHELL, type Mode } from './settings-rules';

/** Claude Code ignores patterns in an agent's lists, but for the agents that it may call. */
function listRule(written: Entry, answer: Answer): Rule {
  const { name } = parseTool(written.entry);
  if (name === 'Agent' && answer === 'allow') return entryRule(written, answer);
  const rule = entryRule({ ...written, entry: name }, answer);
  if (name !== 'Bash') return rule;
  return { ...rule, tools: answer === 'deny' ? [...WHOLE_SHELL, 'Monitor'] : WHOLE_SHELL };
}

function agentLayer({ grants, fields, originOf, isInPlugin }: PolicyAgent): Layer {
  if (!grants) return [];
  const memory = {
    ...builtInRule(MEMORY_TOOLS, 'allow', '`memory` gives the agent this tool.'),
    origin: originOf(['memory']),
  };
  const served = (isInPlugin ? [] : grants.servers).map((name) => ({
    entry: `mcp__${name}`,
    origin: originOf(['mcpServers']),
  }));
  const listed = [...grants.allowed.filter(({ entry }) => entry !== 'mcp__*'), ...served];
  return [
    ...grants.denied.map((entry) => listRule(entry, 'deny')),
    ...(valueAt(fields, ['memory']) ? [memory] : []),
    ...grants.lists.flatMap(({ origin }) => [
      ...listed.map((entry) => listRule(entry, 'allow')),
      unlisted(origin),
    ]),
  ];
}

/**
 * A repository's settings cannot choose `auto` or `bypassPermissions`, nor a subagent the latter.
 * An agent's own mode holds for a subagent and not under `--agent`, so the looser of the two counts.
 */
function modeOf({ agent, settings }: PolicyInput): Mode {
  const { value, origin } = settingIn(settings, ['permissions', 'defaultMode']) ?? {};
  const name = textAt(value, [])?.replace(/^(auto|bypassPermissions)$/, 'default') ?? 'default';
  const own = agent?.isInPlugin ? undefined : textAt(agent?.fields, ['permissionMode']);
  const holdsForAll = name === 'acceptEdits' || name === 'plan';
  if (holdsForAll || [undefined, 'bypassPermissions', name].includes(own)) return { name, origin };
  const asksLess = own === 'acceptEdits' || own === 'auto';
  return { name: asksLess ? own : 'default', origin: agent?.originOf(['permissionMode']) };
}

function refusedServers({ settings }: PolicyInput): Rule[] {
  return entriesIn(settings, ['disabledMcpjsonServers']).map(({ entry, origin }) =>
    entryRule({ entry: `mcp__${entry}`, origin }, 'deny'),
  );
}

export function claudePolicy(input: PolicyInput): ClientPolicy {
  const { agent, settings } = input;
  const hasNoHooks = settingIn(settings, ['disableAllHooks'])?.value === true;
  const withoutOwnHooks = agent?.isInPlugin ? 'own' : undefined;
  return {
    layers: [
      [absentTools('Claude Code', [...COMMON_TOOLS, 'Monitor']), ...refusedServers(input)],
      agent ? agentLayer(agent) : [],
      settingsLayer(settings, modeOf(input)),
    ],
    partsOf: claudeParts,
    withoutHooks: hasNoHooks ? 'all' : withoutOwnHooks,
  };
}
