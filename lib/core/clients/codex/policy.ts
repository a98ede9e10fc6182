import { entriesAt, textAt, type Path } from '../../document/value';
import { quote } from '../../document/wording';
import {
  absentTools,
  builtInRule,
  serverFilters,
  settingIn,
  type ClientPolicy,
  type PolicyInput,
  type Written,
} from '../../formats/client-policy';
import type { AbilityId } from '../../permissions/access';
import { EDITING_TOOLS, READING_TOOLS } from '../../permissions/call';
import { entryRule } from '../../permissions/list-rules';
import { globs, OUTSIDE_PROJECT } from '../../permissions/pattern';
import type { Rule } from '../../permissions/policy';
import { codexParts, commandRules, FORCED_REMOVAL } from './command-rules';

/** It reads files with its shell. */
const PRESENT = [
  ...READING_TOOLS,
  'Edit',
  'Write',
  'Bash',
  'WebSearch',
  'Agent',
  'Skill',
  'TodoWrite',
];

function switchedOff(files: readonly Written[], path: Path, tools: readonly string[]): Rule[] {
  const { value, origin } = settingIn(files, path) ?? {};
  const isOff = value === false || value === 'disabled';
  return isOff
    ? [{ tools, answer: 'deny', note: `${quote(path.join('.'))} switches it off.`, origin }]
    : [];
}

const NO_NESTING = builtInRule(
  ['Agent'],
  'deny',
  'A subagent calls another only with `agents.max_depth` above 1.',
);

/** Without `prompt` it depends on what the server says of the tool, which is not known. */
function serverApprovals({ name, fields, originOf }: Written): Rule[] {
  const modes = [
    ...entriesAt(fields, ['tools']).map(([tool]) => ({
      tool,
      path: ['tools', tool, 'approval_mode'],
    })),
    { tool: '*', path: ['default_tools_approval_mode'] },
  ];
  return modes.flatMap(({ tool, path }) => {
    const mode = textAt(fields, path);
    const written = { entry: `mcp__${name}__${tool}`, origin: originOf(path) };
    return mode === undefined ? [] : entryRule(written, mode === 'prompt' ? 'ask' : 'allow');
  });
}

/** Codex accepts `sandbox_mode`, `approval_policy` and `web_search` in an agent's file, and follows only the project's. */
export function codexPolicy({ agent, settings, servers }: PolicyInput): ClientPolicy {
  const { value: sandbox = 'workspace-write', origin } =
    settingIn(settings, ['sandbox_mode']) ?? {};
  const approval = settingIn(settings, ['approval_policy']);
  const hasNetwork =
    settingIn(settings, ['sandbox_workspace_write', 'network_access'])?.value === true;
  const isReadOnly = sandbox === 'read-only';
  const isOpen = sandbox === 'danger-full-access';
  const depth = settingIn(settings, ['agents', 'max_depth'])?.value;
  const isLeaf = typeof depth !== 'number' || depth < 2;
  const withOwn = agent ? [...settings, agent] : settings;

  const confined = builtInRule(
    EDITING_TOOLS,
    'ask',
    'The sandbox does not let it change this file.',
    isReadOnly ? undefined : [...OUTSIDE_PROJECT, ...globs('.{git,codex,agents}/**')],
  );
  const rules: Rule[] = [
    ...commandRules(settings.filter(({ path }) => path.endsWith('.rules'))),
    ...(isOpen ? [] : [{ ...confined, origin }]),
    FORCED_REMOVAL,
    // With full access and no questions, it approves every server's tools.
    ...(isOpen && approval?.value === 'never' ? [] : servers.flatMap(serverApprovals)),
    {
      ...builtInRule(
        ['Bash', ...EDITING_TOOLS],
        'allow',
        `Codex allows it, in the sandbox ${quote(textAt(sandbox, []) ?? '')} of the project.`,
      ),
      origin,
    },
  ];
  const sandboxed: AbilityId[] = [
    ...(isReadOnly ? (['write'] as const) : []),
    ...(isOpen || (hasNetwork && !isReadOnly) ? [] : (['network'] as const)),
  ];
  return {
    layers: [
      [
        absentTools('Codex', PRESENT),
        ...(agent && isLeaf ? [NO_NESTING] : []),
        ...switchedOff(withOwn, ['features', 'shell_tool'], ['Bash', ...READING_TOOLS]),
        ...switchedOff(settings, ['features', 'multi_agent'], ['Agent']),
        ...switchedOff(settings, ['web_search'], ['WebSearch']),
      ],
      serverFilters(servers, 'enabled_tools', 'disabled_tools'),
      // Where nobody is asked, the call fails.
      rules.map((rule) =>
        rule.answer === 'ask' && approval?.value === 'never' ? { ...rule, answer: 'deny' } : rule,
      ),
    ],
    partsOf: codexParts,
    isLeaf,
    sandboxed,
  };
}
