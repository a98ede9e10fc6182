import { stemOf } from '../../document/file-path';
import { entriesAt, type ValueMap } from '../../document/value';
import { confine, Fields, markdownDraft, noteDoubt, type Draft } from '../draft';
import type { Format } from '../format';
import { takeHooks } from '../read-hooks';
import { takeServerMap } from '../read-servers';
import { toRoleName } from '../role-name';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../../document/split-list';
import { canonicalList } from '../tool-table';
import { COPILOT_HOOKS } from './hooks';
import { canonicalCopilotTool } from './tools';

/** `agents` names those that the agent may delegate to; an empty list means none. */
function takeTools(draft: Draft, values: ValueMap): void {
  const { tools, agents } = values;
  draft.tools = {
    allowed:
      tools === undefined ? undefined : canonicalList(splitList(tools), canonicalCopilotTool),
  };
  const delegates = splitList(agents);
  if (agents === undefined || delegates.includes('*')) return;
  const servers = entriesAt(values, ['mcp-servers']).map(([name]) => name);
  if (delegates.length === 0) draft.tools.denied = ['Agent'];
  else confine(draft, 'Agent', [`Agent(${delegates.join(', ')})`], servers);
}

function read(source: Source, values: ValueMap): Draft[] {
  const fields = new Fields(values);
  if (/(^|\/)copilot-instructions\.md$/i.test(source.path))
    return [markdownDraft(source, fields, 'always-rule')];
  if (
    /\.instructions\.md$|\.github\/instructions\//i.test(source.path) ||
    hasAnyKey(source, 'applyTo')
  ) {
    const filePatterns = splitList(fields.take('applyTo'));
    return [{ ...markdownDraft(source, fields, 'rule'), filePatterns }];
  }

  const draft = markdownDraft(source, fields, 'agent');
  // Several of Copilot's names mean one canonical tool, so its own list stays in the extension.
  takeTools(draft, values);
  // Handoffs are often written with the file's name, which would otherwise be forgotten.
  const stem = stemOf(source.path);
  if (/\.agent\.md$/i.test(source.path) && stem !== draft.name && stem !== toRoleName(draft.name))
    draft.extension.filename = stem;
  if (values.tools === null)
    noteDoubt(
      draft,
      '`tools` has no value, which Copilot rejects. It was read as no tools, which grants less.',
    );
  draft.skills = splitList(fields.take('skills'));
  takeServerMap(draft, 'mcp-servers', { only: 'tools' });
  takeHooks(draft, COPILOT_HOOKS);
  return [draft];
}

const TELLING_KEYS = [
  'applyTo',
  'handoffs',
  'mcp-servers',
  'user-invocable',
  'model-policy',
  'target',
  'agents',
  'infer',
];
const TELLING_TOOL =
  /^(read|search|edit|execute|web|agent|todo|codebase|editFiles|runCommands|fetch|usages|problems)$|^[\w.-]+\/[\w*/.-]+$/;

export const copilotFormat: Format = {
  id: 'copilot',
  label: 'GitHub Copilot',
  paths:
    /(^|\/)\.github\/((agents|instructions|chatmodes)\/.+|copilot-instructions)\.md$|\.(agent|instructions|chatmode)\.md$/i,
  recognises: (source) =>
    source.hasHeader &&
    (hasAnyKey(source, ...TELLING_KEYS) ||
      splitList(source.fields.tools).some((tool) => TELLING_TOOL.test(tool))),
  read,
};
