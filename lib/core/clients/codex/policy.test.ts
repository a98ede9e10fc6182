import { expect, it } from 'vitest';
import { answerIn } from '@/lib/testing/answers';

// The right values are those of Codex 0.177.3.
const RULES = `
prefix_rule(pattern = ["git"], decision = "prompt")
prefix_rule(pattern = ["git", ["push", "tag"]], decision = "forbidden")`;

it.each([
  ['', 'Bash(ls && git push)', 'deny'],
  ['', 'Bash(git status)', 'ask'],
  ['approval_policy = "never"', 'Bash(git status)', 'deny'],
  ['', 'Bash(git push 2>&1)', 'allow'],
  ['', 'Bash(A=1 git push)', 'allow'],
  ['sandbox_mode = "danger-full-access"', 'Bash(rm -rf a 2>&1)', 'ask'],
  ['', 'Write(a)', 'allow'],
  ['', 'Write(.git/a)', 'ask'],
  ['', 'Write(../a)', 'ask'],
  ['sandbox_mode = "read-only"', 'Write(a)', 'ask'],
  [
    '[mcp_servers.db]\ncommand = "db"\ndefault_tools_approval_mode = "prompt"',
    'mcp__db__get',
    'ask',
  ],
])('with the settings %j, %s is %s', (config, call, answer) => {
  const files = { '.codex/config.toml': config, '.codex/rules/team.rules': RULES };
  expect(answerIn('codex', files, call)).toBe(answer);
});

it.each([
  ['sandbox_mode = "read-only"', '', 'Write(a)', 'allow'],
  ['features.shell_tool = false', '', 'Bash(ls)', 'deny'],
  ['', '', 'Agent(helper)', 'deny'],
  ['', 'agents.max_depth = 2', 'Agent(helper)', 'allow'],
])('for an agent with %j and the settings %j, %s is %s', (own, config, call, answer) => {
  const files = {
    '.codex/config.toml': config,
    '.codex/agents/subject.toml': `name = "subject"\ndescription = "A test."\ndeveloper_instructions = "Work."\n${own}`,
  };
  expect(answerIn('codex', files, call, 'subject')).toBe(answer);
});
