import { allProblems } from '@/lib/core/review/all-problems';
import { treeOf } from '@/lib/core/workspace/file-tree';
import { Gathering } from '@/lib/core/workspace/gathering';

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const described = (name, header = '', body = 'Do the work.') =>
  `---\nname: ${name}\ndescription: Acts as ${[...name].reverse().join('')}\n${header && `${header}\n`}---\n${body}\n`;

export const hookGroup = (...commands) => ({
  matcher: 'Bash',
  hooks: commands.map((command) => ({ type: 'command', command })),
});

/** A whole repository in memory, read as the command line reads a folder. */
export function repository(files) {
  const gathering = new Gathering();
  const tree = { ...treeOf(new Map(Object.entries(files))), isComplete: true };
  gathering.addTree(tree, { root: '', nameOf: (path) => path });
  const analysis = gathering.analyse();
  const item = (name) => analysis.items().find((document) => document.name === name);
  return { analysis, item, problems: allProblems(gathering, analysis, ['.']) };
}

/** A working set-up with an item of every kind, and a reference of most types. */
export const SET_UP = {
  'CLAUDE.md':
    '# Project\n\nSee @docs/style.md, and run /ship when done.\nUse the `release-notes` skill.\n',
  'docs/style.md': 'Be brief.\n',
  '.claude/agents/reviewer.md': described(
    'reviewer',
    'tools: Read,  mcp__db__query, Agent(helper) # Few\nskills:\n  - release-notes\nmcpServers:\n  - db',
  ),
  '.claude/agents/helper.md': described('helper', 'tools: Read'),
  '.claude/skills/release-notes/SKILL.md': described('release-notes'),
  '.claude/skills/release-notes/scripts/list.py': 'print(1)\n',
  '.claude/commands/ship.md': '---\ndescription: Ships\ncontext: fork\nagent: reviewer\n---\nGo.\n',
  '.claude/settings.json': json({
    permissions: { allow: ['mcp__db__query', 'Skill(release-notes)', 'Skill(ship)'] },
    enabledMcpjsonServers: ['db'],
    enabledPlugins: { 'kit@shop': true },
    hooks: { PreToolUse: [hookGroup('"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh')] },
  }),
  '.claude/hooks/guard.sh': 'exit 0\n',
  '.mcp.json': json({ mcpServers: { db: { command: 'db' }, web: { command: 'web' } } }),
  '.claude-plugin/marketplace.json': json({
    name: 'shop',
    owner: { name: 'Shop' },
    plugins: [{ name: 'kit', source: './plugins/kit' }],
  }),
  'plugins/kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
  'plugins/kit/agents/lint.md': described('lint', 'skills: [kit:tidy]'),
  'plugins/kit/skills/tidy/SKILL.md': described('tidy'),
};
