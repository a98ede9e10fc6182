import {
  GIT_ROOT,
  sameEvents,
  type ItemSpelling,
  type ProjectRules,
} from '../../formats/exporting/item-spelling';
import type { Output } from '../../formats/exporting/output';
import { prefixesOfRule } from '../../formats/exporting/rule-patterns';
import { serverFields } from './server-fields';

/** An allowance is left out, since it would let a command run outside the sandbox. */
function writeRules({ rules }: ProjectRules, out: Output): void {
  const lines = rules
    .filter(({ tools, answer }) => tools.includes('Bash') && answer !== 'allow')
    .flatMap((rule) =>
      (prefixesOfRule(rule) ?? []).map((prefix) => {
        const words = prefix.split(' ').map((word) => JSON.stringify(word));
        return `prefix_rule(pattern = [${words.join(', ')}], decision = "${rule.answer === 'deny' ? 'forbidden' : 'prompt'}")\n`;
      }),
    );
  if (lines.length > 0)
    out.tryAdd({ kind: 'file', path: '.codex/rules/exported.rules', text: lines.join('') });
}

export const CODEX_SPELLING: ItemSpelling = {
  skills: {
    folder: '.codex/skills',
    manualFile: ['agents/openai.yaml', 'policy:\n  allow_implicit_invocation: false\n'],
  },
  commands: {},
  servers: {
    path: '.codex/config.toml',
    key: 'mcp_servers',
    hasDefaults: true,
    onlyKey: 'enabled_tools',
    exceptKey: 'disabled_tools',
    off: { enabled: false },
    fields: serverFields,
  },
  hooks: {
    path: '.codex/hooks.json',
    events: sameEvents(
      'SessionStart SessionEnd UserPromptSubmit PreToolUse PermissionRequest PostToolUse PreCompact PostCompact SubagentStart SubagentStop Stop',
    ),
    tools: { Edit: 'apply_patch', Write: 'apply_patch', MultiEdit: 'apply_patch' },
    canonicalInput: ['Bash'],
    timeout: { key: 'timeout', perSecond: 1 },
    root: GIT_ROOT,
    isGrouped: true,
  },
  rules: writeRules,
  hasRuleFile: true,
};
