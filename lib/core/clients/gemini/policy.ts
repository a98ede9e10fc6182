import { valueAt } from '../../document/value';
import {
  absentTools,
  builtInRule,
  entriesIn,
  serverFilters,
  settingIn,
  type ClientPolicy,
  type PolicyInput,
} from '../../formats/client-policy';
import { EDITING_TOOLS, READING_TOOLS } from '../../permissions/call';
import { entryRule, listLayers, unlisted } from '../../permissions/list-rules';
import { OUTSIDE_PROJECT } from '../../permissions/pattern';
import type { Answer, Layer, Rule } from '../../permissions/policy';
import { parseTool } from '../../tools/tool-name';
import { canonicalGeminiTool, GEMINI_TOOLS } from './tools';

const PRESENT = GEMINI_TOOLS.flatMap(([, tools]) => tools);

/** `run_shell_command(git)` is about the commands that start with `git`. */
function rulesIn({ settings }: PolicyInput, key: string, answer: Answer): Rule[] {
  return entriesIn(settings, ['tools', key]).flatMap(({ entry, origin }) => {
    const { name, scope } = parseTool(entry);
    return canonicalGeminiTool(name).map((tool) =>
      entryRule({ entry: scope === undefined ? tool : `${tool}(${scope} *)`, origin }, answer),
    );
  });
}

function coreLayer(input: PolicyInput): Layer {
  const core = settingIn(input.settings, ['tools', 'core']);
  return core
    ? [...rulesIn(input, 'core', 'allow'), { ...unlisted(core.origin), tools: PRESENT }]
    : [];
}

function approvals(input: PolicyInput): Layer {
  const { value: mode, origin } =
    settingIn(input.settings, ['general', 'defaultApprovalMode']) ?? {};
  const trusted = input.servers
    .filter(({ fields }) => valueAt(fields, ['trust']) === true)
    .map(({ name, originOf }) =>
      entryRule({ entry: `mcp__${name}`, origin: originOf(['trust']) }, 'allow'),
    );
  const inMode = (name: string, rule: Rule): Rule[] => (mode === name ? [{ ...rule, origin }] : []);
  return [
    builtInRule(
      [...READING_TOOLS, ...EDITING_TOOLS],
      'deny',
      'Gemini CLI keeps to the project’s files.',
      OUTSIDE_PROJECT,
    ),
    ...rulesIn(input, 'exclude', 'deny'),
    ...rulesIn(input, 'confirmationRequired', 'ask'),
    ...rulesIn(input, 'allowed', 'allow'),
    ...trusted,
    ...inMode(
      'plan',
      builtInRule(
        [...EDITING_TOOLS, 'Bash'],
        'deny',
        'In the mode `plan` nothing is changed or run.',
      ),
    ),
    ...inMode(
      'auto_edit',
      builtInRule(
        EDITING_TOOLS,
        'allow',
        'In the mode `auto_edit` files are changed without a question.',
      ),
    ),
    builtInRule(
      [...EDITING_TOOLS, 'Bash', 'WebFetch', 'Skill', 'mcp__*'],
      'ask',
      'No setting allows it, so Gemini CLI asks.',
    ),
  ];
}

export function geminiPolicy(input: PolicyInput): ClientPolicy {
  const { agent, servers } = input;
  const leaf = builtInRule(
    ['Agent'],
    'deny',
    'In Gemini CLI only the main agent can call another.',
  );
  return {
    layers: [
      [absentTools('Gemini CLI', PRESENT), ...(agent ? [leaf] : [])],
      ...(agent?.grants ? listLayers(agent.grants) : []),
      coreLayer(input),
      serverFilters(servers, 'includeTools', 'excludeTools'),
      approvals(input),
    ],
  };
}
