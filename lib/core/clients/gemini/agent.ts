import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-gemini-agent.cjs';
import { BODY } from '../../document/markdown/body';
import type { Finding } from '../../document/problem';
import { hasAnyKey } from '../../document/source';
import { splitList } from '../../document/split-list';
import { entriesAt, listAt, type ValueMap } from '../../document/value';
import { nearest, quote } from '../../document/wording';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../../formats/draft';
import {
  claimAt,
  notLoaded,
  UnreadableError,
  type ClientFormat,
  type Context,
} from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { anyClaim } from '../../formats/items/item-defaults';
import { claimInPlugin } from '../../formats/items/plugins';
import { takeServerMap } from '../../formats/read-servers';
import { canonicalList } from '../../formats/tool-table';
import { errorsOf } from '../../kinds/kind';
import { setFix } from '../../schema/type-finding';
import { PLUGINS } from './plugins';
import schema from './agent.schema.json' with { type: 'json' };
import {
  canonicalGeminiTool,
  GEMINI_GRANTS,
  GEMINI_TOOLS,
  geminiTools,
  isGeminiTool,
} from './tools';

export const GEMINI = { id: 'gemini', label: 'Gemini CLI' } as const;

function read(values: ValueMap, { source }: Context): Draft {
  if (values.kind === 'remote') {
    throw new UnreadableError('It points at a remote agent, and holds no prompt or tools.');
  }
  const draft = markdownDraft(source, new Fields(values), 'agent');
  const { tools } = values;
  // Several of Gemini's names mean one canonical tool, so its own list stays in the extension.
  const listed =
    tools === undefined ? undefined : canonicalList(splitList(tools), canonicalGeminiTool);
  // An agent's own servers are offered whatever its list says.
  const served = entriesAt(values, ['mcp_servers']).map(([name]) => `mcp__${name}__*`);
  draft.tools = { allowed: listed && [...new Set([...listed, ...served])] };
  if (tools === null)
    noteDoubt(
      draft,
      '`tools` has no value, which Gemini rejects. It was read as no tools, which grants less.',
    );
  takeServerMap(draft, 'mcp_servers', { only: 'include_tools', except: 'exclude_tools' });
  return draft;
}

/** One name that it does not know voids the file. It knows more than are listed here. */
function check(fields: ValueMap): Finding[] {
  if (fields.tools === null)
    return [notLoaded(GEMINI.label, ['tools'], '`tools` has no value. Write `[]` for no tools.')];

  return listAt(fields, ['tools']).flatMap((tool, index): Finding[] => {
    if (typeof tool !== 'string' || isGeminiTool(tool)) return [];
    const path = ['tools', index];
    const meant =
      GEMINI_GRANTS.find(([, gives]) => gives.includes(tool))?.[0] ??
      nearest(
        tool,
        GEMINI_TOOLS.map(([native]) => native),
      );
    if (meant === undefined) {
      const message = `Gemini CLI does not load an agent with a tool that it does not know. Check that it knows ${quote(tool)}.`;
      return [{ rule: 'tools/unknown', severity: 'info', path, message }];
    }
    const reason = `it has no tool ${quote(tool)}. Did you mean ${quote(meant)}?`;
    return [
      { ...notLoaded(GEMINI.label, path, reason), fix: setFix(`Change to ${meant}`, path, meant) },
    ];
  });
}

function isTelling(tool: string): boolean {
  return tool.includes('_') && GEMINI_TOOLS.some(([native]) => native === tool);
}

export const geminiAgent: ClientFormat = {
  ...agentDefaults(GEMINI),
  schema: schema as Schema,
  validate: errorsOf(validate),
  // Not in subfolders, and not a name that starts with an underscore.
  claim: anyClaim(
    claimAt(/^((?:.*\/)?)\.gemini\/agents\/[^_/][^/]*\.md$/i),
    claimInPlugin(PLUGINS, { key: 'agents', usual: 'agents', ending: /\.md$/ }),
  ),
  recognises: (source) =>
    source.hasHeader &&
    (source.fields.kind === 'local' ||
      hasAnyKey(source, 'max_turns', 'timeout_mins', 'mcp_servers') ||
      splitList(source.fields.tools).some(isTelling)),
  read,
  strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'all' }),
  check,
  sources: { servers: ['mcp_servers'] },
  tools: geminiTools,
  starter: (name) => ({
    path: `.gemini/agents/${name}.md`,
    fields: {
      name,
      description: NEW_DESCRIPTION,
      tools: ['read_file', 'grep_search', 'glob'],
      [BODY]: newPrompt(name),
    },
  }),
};
