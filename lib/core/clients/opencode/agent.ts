import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-opencode-agent.cjs';
import { BODY } from '../../document/markdown/body';
import { hasAnyKey, type Source } from '../../document/source';
import { splitList } from '../../document/split-list';
import { isMap, textAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { lookUp } from '../../formats/tool-table';
import { errorsOf } from '../../kinds/kind';
import { strictest } from '../../tools/algebra';
import schema from './agent.schema.json' with { type: 'json' };
import { AGENT_FILE, configsOf, followInConfig, mergeDeep, nameOfFile } from './config';
import { editTask, opencodeTools } from './edit-tools';
import { namedInPermissions, permissionFindings } from './permission-findings';
import { OPENCODE_TOOLS, opencodeLimits } from './permissions';

export const OPENCODE = { id: 'opencode', label: 'OpenCode' } as const;

/** The maps stay in the extension too: they hold `ask`, and guards that are not tools. */
export function takeTools(draft: Draft, values: ValueMap): Draft {
  draft.isDisabled = values.disable === true;
  draft.tools = opencodeLimits(values);
  const { tools, permission } = values;
  if (typeof permission === 'string' && !/^(allow|ask|deny)$/.test(permission)) {
    noteDoubt(
      draft,
      '`permission` could not be understood. It was read as no tools, which grants less.',
    );
  }
  if (tools !== undefined && tools !== null && !isMap(tools)) {
    const allowed = splitList(tools).flatMap((tool) => lookUp(OPENCODE_TOOLS, tool) ?? tool);
    draft.tools = strictest({ allowed }, draft.tools);
    noteDoubt(
      draft,
      'OpenCode does not start with `tools` as a list. It was read as the only tools allowed.',
    );
    delete draft.extension.tools;
  }
  return draft;
}

/** `tools:` with switches below it that have lost their indentation. */
function withStraySwitches(values: ValueMap): ValueMap {
  if (values.tools !== null) return values;
  const isSwitch = ([key, value]: [string, Value]): boolean =>
    typeof value === 'boolean' && !/^(hidden|disable)$/.test(key);
  const entries = Object.entries(values);
  return {
    ...Object.fromEntries(entries.filter((entry) => !isSwitch(entry))),
    tools: Object.fromEntries(entries.filter(isSwitch)),
  };
}

/** What the configuration says of an agent of this name holds wherever the file is silent. */
function read(own: ValueMap, context: Context): Draft {
  const { source, claim } = context;
  const fullName = claim && nameOfFile(source);
  const configured = configsOf(context)
    .map(({ fields }) => valueAt(fields, ['agent', fullName ?? '']))
    .filter(isMap);
  const merged = [...configured, withStraySwitches(own)].reduce(mergeDeep, {});

  const draft = takeTools(markdownDraft(source, new Fields(merged), 'agent'), merged);
  if (own.tools === null)
    noteDoubt(draft, '`tools` has no value. Any switches beside it were read as its own.');
  return { ...draft, fullName, merged: configured.length > 0 ? merged : undefined };
}

function recognises(source: Source): boolean {
  const { fields } = source;
  const hasMode = /^(primary|subagent|all)$/.test(textAt(fields, ['mode']) ?? '');
  return source.hasHeader && (hasMode || hasAnyKey(source, 'permission') || isMap(fields.tools));
}

export const opencodeAgent: ClientFormat = {
  ...agentDefaults(OPENCODE),
  schema: schema as Schema,
  validate: errorsOf(validate),
  declares: ['delegates'],
  claim: claimAt(AGENT_FILE),
  recognises,
  // As in a copy of the personal folder.
  isEvident: ({ path }) => /(^|\/)opencode\/(agents?|modes?)\/.+\.md$/i.test(path),
  read,
  strictness: () => ({ tolerates: ['unquoted'], otherwise: 'ignores-header', rejects: 'all' }),
  check: permissionFindings,
  needs: namedInPermissions,
  tools: opencodeTools,
  editCall: (fields, _type, agent, wanted) => editTask(fields, agent, wanted),
  followRename: followInConfig,
  starter: (name) => ({
    path: `.opencode/agents/${name}.md`,
    fields: {
      description: NEW_DESCRIPTION,
      mode: 'all',
      permission: { edit: 'deny', bash: 'deny' },
      [BODY]: newPrompt(name),
    },
  }),
};
