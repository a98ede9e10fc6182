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
import { globs, OUTSIDE_PROJECT } from '../../permissions/pattern';
import type { Answer, Layer, Rule } from '../../permissions/policy';
import { READING_COMMANDS } from '../../permissions/reading-commands';
import { parseTool } from '../../tools/tool-name';
import { canonicalGeminiTool, GEMINI_TOOLS } from './tools';

const PRESENT = GEMINI_TOOLS.flatMap(([, tools]) => tools);

const FILE_TOOLS = [...READING_TOOLS, ...EDITING_TOOLS];

const OUT_OF_REACH: Layer = [
  builtInRule(FILE_TOOLS, 'deny', 'Gemini CLI keeps to the project’s files.', OUTSIDE_PROJECT),
  { tools: FILE_TOOLS, answer: 'allow', inputs: globs('**/.env.{example,sample,template}') },
  builtInRule(
    FILE_TOOLS,
    'deny',
    'Gemini CLI keeps its tools for files away from secrets, `.git` and `node_modules`.',
    globs('**/.env', '**/.env.*', '**/{.git,node_modules}/**'),
  ),
];

const ONLY_READS = builtInRule(
  ['Bash'],
  'allow',
  'Gemini CLI knows that this command only reads.',
  READING_COMMANDS,
);

/** `run_shell_command(git)` is about the commands that start with `git`, and counts only where it allows. */
function rulesIn({ settings }: PolicyInput, key: string, answer: Answer): Rule[] {
  return entriesIn(settings, ['tools', key]).flatMap(({ entry, origin }) => {
    const { name, scope } = parseTool(entry);
    if (scope !== undefined && answer !== 'allow') return [];
    return canonicalGeminiTool(name).map((tool) =>
      entryRule(
        { entry: scope === undefined || tool !== 'Bash' ? tool : `${tool}(${scope} *)`, origin },
        answer,
      ),
    );
  });
}

/** The tools that `tools.core` leaves out are not loaded, whatever else allows them. */
function loadedTools(input: PolicyInput): Layer {
  const core = settingIn(input.settings, ['tools', 'core']);
  const listed = rulesIn(input, 'core', 'allow').flatMap(({ tools }) => tools);
  const others = PRESENT.filter((tool) => !listed.includes(tool));
  return core ? [{ ...unlisted(core.origin), tools: others }] : [];
}

/** `tools.core` approves what it lists, and a trusted server its tools. `core` does not hold in the mode `plan`. */
function standingApprovals(input: PolicyInput, isPlanning: boolean): Rule[] {
  const core = settingIn(input.settings, ['tools', 'core']);
  if (core && !isPlanning) return [...rulesIn(input, 'core', 'allow'), unlisted(core.origin)];
  return input.servers
    .filter(({ fields }) => valueAt(fields, ['trust']) === true)
    .map(({ name, originOf }) =>
      entryRule({ entry: `mcp__${name}`, origin: originOf(['trust']) }, 'allow'),
    );
}

function approvals(input: PolicyInput): Layer {
  const { value: mode, origin } =
    settingIn(input.settings, ['general', 'defaultApprovalMode']) ?? {};
  const inMode = (name: string, rule: Rule): Rule[] => (mode === name ? [{ ...rule, origin }] : []);
  const confirmed = rulesIn(input, 'confirmationRequired', 'ask');
  const allowed = rulesIn(input, 'allowed', 'allow');
  const otherCommands = allowed
    .filter(({ inputs }) => inputs)
    .slice(0, 1)
    .map((rule) => ({
      ...builtInRule(
        ['Bash'],
        'deny',
        'Once `tools.allowed` names commands, all others are denied.',
      ),
      origin: rule.origin,
    }));
  return [
    ...rulesIn(input, 'exclude', 'deny'),
    ...inMode('plan', builtInRule(EDITING_TOOLS, 'deny', 'In the mode `plan` no file is changed.')),
    ...inMode(
      'auto_edit',
      builtInRule(
        [...EDITING_TOOLS, 'WebFetch'],
        'allow',
        'In the mode `auto_edit` this needs no yes.',
      ),
    ),
    ...(confirmed.some(({ tools }) => tools.includes('Bash')) ? [ONLY_READS] : []),
    ...confirmed,
    ...allowed,
    ...otherCommands,
    ...standingApprovals(input, mode === 'plan'),
    ...inMode('plan', builtInRule(['Bash', 'Agent'], 'deny', 'In the mode `plan` nothing is run.')),
    ONLY_READS,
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
      loadedTools(input),
      OUT_OF_REACH,
      serverFilters(servers, 'includeTools', 'excludeTools'),
      approvals(input),
    ],
    isLeaf: true,
  };
}
