import { textAt, type Path } from '../../document/value';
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
import { OUTSIDE_PROJECT } from '../../permissions/pattern';
import type { Rule } from '../../permissions/policy';
import { commandRules } from './command-rules';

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

/** Codex accepts `sandbox_mode` and `web_search` in an agent's file, and heeds only the project's. */
export function codexPolicy({ agent, settings, servers }: PolicyInput): ClientPolicy {
  const { value: sandbox = 'workspace-write', origin } =
    settingIn(settings, ['sandbox_mode']) ?? {};
  const approval = settingIn(settings, ['approval_policy']);
  const hasNetwork =
    settingIn(settings, ['sandbox_workspace_write', 'network_access'])?.value === true;
  const isReadOnly = sandbox === 'read-only';
  const isOpen = sandbox === 'danger-full-access';
  const withOwn = agent ? [...settings, agent] : settings;

  const confined = builtInRule(
    EDITING_TOOLS,
    'ask',
    'The sandbox does not let it change this file.',
    isReadOnly ? undefined : OUTSIDE_PROJECT,
  );
  const untrusted = builtInRule(
    ['Bash', ...EDITING_TOOLS],
    'ask',
    'With `approval_policy = "untrusted"` Codex asks.',
  );
  const rules: Rule[] = [
    ...commandRules(settings.filter(({ path }) => path.endsWith('.rules'))),
    ...(isOpen ? [] : [{ ...confined, origin }]),
    ...(approval?.value === 'untrusted' ? [{ ...untrusted, origin: approval.origin }] : []),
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
        ...(agent
          ? [builtInRule(['Agent'], 'deny', 'In Codex only the main agent can call another.')]
          : []),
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
    sandboxed,
  };
}
