import { describe, expect, it } from 'vitest';
import { gatherGiven } from '../../workspace/given-files';
import { proseMentions } from './prose-mentions';

const item = (name, body = 'Work.') => `---\nname: ${name}\ndescription: Helps.\n---\n${body}\n`;
const fenced = (code) => `\`\`\`\n${code}\n\`\`\``;
const analyse = (files) => gatherGiven(new Map(Object.entries(files))).analyse();
const targets = (files) => proseMentions(analyse(files)).map(({ to }) => to.replace('#0', ''));

const PATHS = {
  'code-reviewer': '.claude/agents/code-reviewer.md',
  tester: '.claude/agents/tester.md',
  plan: '.claude/agents/plan.md',
  'Release Captain': '.github/agents/captain.agent.md',
  'tidy-imports': '.claude/skills/tidy-imports/SKILL.md',
  lint: '.claude/skills/lint/SKILL.md',
  deploy: '.claude/commands/deploy.md',
};
const ITEMS = Object.fromEntries(Object.entries(PATHS).map(([name, path]) => [path, item(name)]));
const withPrompt = (prompt) => ({ ...ITEMS, '.claude/agents/boss.md': item('boss', prompt) });

it.each([
  ['Show the patch to code-reviewer first.', 'code-reviewer'],
  ['Start one with subagent_type="CodeReviewer".', 'code-reviewer'],
  ['Ask Code Reviewer about it.', 'code-reviewer'],
  ['The Code Reviewer agent decides.', 'code-reviewer'],
  ['Ping @agent-code-reviewer.', 'code-reviewer'],
  ['Its duties are in .claude/agents/code-reviewer.md.', 'code-reviewer'],
  ['Its duties are [here](./code-reviewer.md).', 'code-reviewer'],
  ['Follow #file:./code-reviewer.md closely.', 'code-reviewer'],
  ['Ping @tester.', 'tester'],
  ['Then `tester` takes over.', 'tester'],
  ['Invoke tester with the patch.', 'tester'],
  ['The order is draft -> tester -> merge.', 'tester'],
  ['The plan agent goes first.', 'plan'],
  ['Delegate to `plan`.', 'plan'],
  ['Hand off to Release Captain.', 'Release Captain'],
  ['Finish with `tidy-imports`.', 'tidy-imports'],
  ['Finish with $tidy-imports.', 'tidy-imports'],
  ['For the order, see tidy-imports.', 'tidy-imports'],
  ['| Cleaning | tidy-imports |', 'tidy-imports'],
  ['It is kept in `skills/tidy-imports/`.', 'tidy-imports'],
  ['Load the `lint` skill.', 'lint'],
  ['Call Skill(lint).', 'lint'],
  ['Type /deploy when all is green.', 'deploy'],
  [fenced('All green. Run /deploy next.'), 'deploy'],
])('reads %j as a mention of %s', (prompt, name) => {
  expect(targets(withPrompt(prompt))).toEqual([PATHS[name]]);
});

it.each([
  'Make a plan, then lint and deploy.',
  'Terraform has `plan` and `apply`.',
  'Use `plan` to preview the change.',
  'A tester would notice.',
  'Ask the tester who filed the bug.',
  'Use tester accounts on staging.',
  'Set the `tester` field.',
  'Be a careful code reviewer.',
  '# Code Reviewer',
  'Use CodeReviewer charts.',
  'Every team has a Release Captain.',
  'Save it as code-reviewer.json.',
  'Delete code-reviewer-*.log.',
  'Delete code-reviewer-\\*.log.',
  'Look in vendor/code-reviewer/src.',
  'Write to qa@tester.example.',
  'Install @tester/core.',
  'Keep a tidy-imports habit.',
  'The script `lint` must pass.',
  'Send POST /deploy to start.',
  'Open https://example.com/deploy.',
  fenced('cd /deploy'),
  'You are the `boss` agent.',
])('finds no mention in %j', (prompt) => {
  expect(targets(withPrompt(prompt))).toEqual([]);
});

it('gives the place of a mention, also when asked about one of its ends', () => {
  const analysis = analyse(withPrompt('First read.\nThen ask Code Reviewer.'));
  const [mention] = proseMentions(analysis);
  expect(mention).toMatchObject({ file: '.claude/agents/boss.md', line: 6, isPath: false });
  expect(analysis.text(mention.file).slice(mention.start, mention.end)).toBe('Code Reviewer');
  expect(proseMentions(analysis, mention.from)).toEqual([mention]);
  expect(proseMentions(analysis, mention.to)).toEqual([mention]);
});

describe('of namesakes', () => {
  it('means the one in the same project', () => {
    const files = {
      'api/.claude/agents/tester.md': item('tester'),
      'web/.claude/agents/tester.md': item('tester'),
      'web/.claude/agents/boss.md': item('boss', 'Ask @tester.'),
    };
    expect(targets(files)).toEqual(['web/.claude/agents/tester.md']);
  });

  it('means the one of the client in whose folder the text lies', () => {
    const files = {
      '.claude/agents/tester.md': item('tester'),
      '.codex/agents/tester.toml':
        'name = "tester"\ndescription = "Helps."\ndeveloper_instructions = "Work."\n',
      '.codex/AGENTS.md': 'Ask `tester`.\n',
    };
    expect(targets(files)).toEqual(['.codex/agents/tester.toml']);
  });

  it('takes a one-word command from a project above, but not from one beside', () => {
    const files = {
      '.claude/commands/deploy.md': item('deploy'),
      'api/.claude/commands/status.md': item('status'),
      'web/.claude/agents/boss.md': item('boss', 'Type /status, then /deploy.'),
    };
    expect(targets(files)).toEqual(['.claude/commands/deploy.md']);
  });
});
