import { entriesAt, type ValueMap } from '../../document/value';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../draft';
import { UnreadableError, type Format } from '../format';
import { takeServerMap } from '../read-servers';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../../document/split-list';
import { canonicalList } from '../tool-table';
import { canonicalGeminiTool, GEMINI_TOOLS } from './tools';

function read(source: Source, values: ValueMap): Draft[] {
  if (values.kind === 'remote') {
    throw new UnreadableError(
      'It points at a remote agent, and holds no prompt or tools to import.',
    );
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
  return [draft];
}

function isTelling(tool: string): boolean {
  return tool.includes('_') && GEMINI_TOOLS.some(([native]) => native === tool);
}

export const geminiFormat: Format = {
  id: 'gemini',
  label: 'Gemini CLI',
  paths: /(^|\/)\.gemini\/agents\/.+\.md$/i,
  recognises: (source) =>
    source.hasHeader &&
    (source.fields.kind === 'local' ||
      hasAnyKey(source, 'max_turns', 'timeout_mins', 'mcp_servers') ||
      splitList(source.fields.tools).some(isTelling)),
  read,
};
