import { serialize } from '../../document/serialize';
import type { Target } from '../../formats/exporting/target';
import { writeClaudeCode } from './export';
import { PLUGINS } from './plugins';

function pathInPlugin(path: string): string | undefined {
  if (path === '.claude/settings.json') return 'hooks/hooks.json';
  if (/^\.claude\/rules\/|(^|\/)CLAUDE\.md$/.test(path)) return undefined;
  return path.replace(/^\.claude\/(?=agents\/|skills\/|commands\/)/, '');
}

export const claudePluginTarget = {
  id: 'claude-plugin',
  label: 'Claude Code plugin',
  evidence: 'ran',
  write: writeClaudeCode,
  packs: {
    client: 'claude-code',
    pathOf: pathInPlugin,
    root: '${CLAUDE_PLUGIN_ROOT}',
    manifest: (name) => ({
      kind: 'file',
      path: PLUGINS.manifests[0],
      text: serialize(
        {
          name,
          description: `The agents, skills and commands of ${name}.`,
          version: '0.1.0',
          author: { name },
        },
        'json',
      ),
    }),
  },
} as const satisfies Target;
