import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-copilot-agent.cjs';
import { EditError } from '../../document/edit/edit-document';
import type { Operation } from '../../document/edit/operation';
import { stemOf } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import { hasAnyKey } from '../../document/source';
import { splitList } from '../../document/split-list';
import { entriesAt, isMap, textAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { confine, Fields, markdownDraft, noteDoubt, type Draft } from '../../formats/draft';
import {
  BLANK_CONTEXT,
  claimAt,
  EASYGOING,
  notLoaded,
  type ClientFormat,
  type Context,
} from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { ownHookNeeds } from '../../formats/items/hooks';
import { anyClaim } from '../../formats/items/item-defaults';
import { claimInPlugin } from '../../formats/items/plugins';
import { appending, removing, removingAll } from '../../formats/list-operations';
import { takeHooks } from '../../formats/read-hooks';
import { takeServerMap } from '../../formats/read-servers';
import { toRoleName } from '../../formats/role-name';
import { canonicalList } from '../../formats/tool-table';
import { errorsOf, type CallType } from '../../kinds/kind';
import { covers } from '../../tools/algebra';
import schema from './agent.schema.json' with { type: 'json' };
import { COPILOT_HOOKS } from './hooks';
import { emptyPromptFindings, loadingFindings } from './loading';
import { PLUGINS } from './plugins';
import { canonicalCopilotTool, copilotTools } from './tools';

export const COPILOT = { id: 'copilot', label: 'GitHub Copilot' } as const;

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

/** What tells agents apart: the file's path in its folder, as in `team--lead`. */
export function agentIdOf(path: string): string {
  return path
    .replace(/^(.*?\/)?\.\w+\/agents\//, '')
    .replace(/(\.agent)?\.md$/i, '')
    .replaceAll('/', '--');
}

function read(values: ValueMap, { source, claim }: Context): Draft {
  const fields = new Fields(values);
  const draft = markdownDraft(source, fields, 'agent');
  if (claim && claim.plugin === undefined && values.name === undefined)
    draft.fullName = agentIdOf(source.path);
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
  return draft;
}

function editCall(fields: Value, type: CallType, agent: string, wanted: boolean): Operation[] {
  if (type === 'handoff') {
    const handoff = { label: `Hand off to ${agent}`, agent, prompt: 'Carry on from here.' };
    return wanted
      ? appending(fields, ['handoffs'], [handoff])
      : removingAll(fields, ['handoffs'], (entry) => textAt(entry, ['agent']) === agent);
  }
  if (!wanted) return removing(fields, ['agents'], (entry) => entry === agent);

  const { allowed } = read(isMap(fields) ? fields : {}, BLANK_CONTEXT).tools;
  const canDelegate = allowed?.some((tool) => covers('Agent', tool)) ?? true;
  if (canDelegate && valueAt(fields, ['agents']) === undefined)
    throw new EditError(`It may delegate to ${quote(agent)} already.`);
  return [
    ...(canDelegate ? [] : copilotTools.edit(fields, 'Agent', 'allow')),
    ...appending(fields, ['agents'], [agent]),
  ];
}

const TELLING_KEYS = [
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

export const copilotAgent: ClientFormat = {
  ...agentDefaults(COPILOT),
  schema: schema as Schema,
  validate: errorsOf(validate),
  declares: ['delegates', 'handoff'],
  claim: anyClaim(
    claimAt(/^((?:.*\/)?)\.github\/agents\/.+\.md$/i),
    claimInPlugin(PLUGINS, { key: 'agents', usual: 'agents', ending: /\.md$/ }),
  ),
  needs: ownHookNeeds,
  recognises: (source) =>
    source.hasHeader &&
    (hasAnyKey(source, ...TELLING_KEYS) ||
      splitList(source.fields.tools).some((tool) => TELLING_TOOL.test(tool))),
  isEvident: ({ path }) => /\.(agent|chatmode)\.md$/i.test(path),
  read,
  strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'missing-fields' }),
  check: (fields, context) => [...loadingFindings(fields), ...emptyPromptFindings(fields, context)],
  sources: { skills: ['skills'], servers: ['mcp-servers'] },
  tools: copilotTools,
  editCall,
  starter: (name) => ({
    path: `.github/agents/${name}.agent.md`,
    fields: {
      name,
      description: NEW_DESCRIPTION,
      tools: ['read', 'search'],
      [BODY]: newPrompt(name),
    },
  }),
};

/** Only VS Code still reads these, as agents. */
export const copilotChatMode: ClientFormat = {
  ...copilotAgent,
  id: 'copilot/chat-mode',
  claim: claimAt(/^((?:.*\/)?)\.github\/chatmodes\/.+\.md$/i),
  recognises: () => false,
  isEvident: undefined,
  read: (values, { source }) => read(values, { ...BLANK_CONTEXT, source }),
  strictness: () => EASYGOING,
  check: () => [
    {
      ...notLoaded(
        COPILOT.label,
        [],
        'chat modes are for VS Code alone. Move it to `.github/agents`, as `NAME.agent.md`.',
      ),
      severity: 'info',
    },
  ],
  starter: undefined,
};
