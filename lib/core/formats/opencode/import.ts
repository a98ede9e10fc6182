import { stemOf } from '../../document/file-path';
import { entriesAt, isMap, textAt, type Value, type ValueMap } from '../../document/value';
import { strictest } from '../../tools/algebra';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../draft';
import type { Format } from '../format';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../../document/split-list';
import { lookUp } from '../tool-table';
import { OPENCODE_TOOLS, opencodeLimits } from './permissions';

/** The maps stay in the extension too: they hold `ask`, and guards that are not tools. */
function takeTools(draft: Draft, values: ValueMap): Draft {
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

/** The project's own limits hold for each of its agents, wherever the agent says nothing else. */
function withProjectLimits(agent: ValueMap, project: ValueMap): ValueMap {
  const asMap = (value: Value | undefined): ValueMap =>
    isMap(value) ? value : value ? { '*': value } : {};
  const merged = ['tools', 'permission']
    .filter((key) => project[key] !== undefined)
    .map((key): [string, Value] => {
      const own = asMap(agent[key]);
      const inherited = Object.entries(asMap(project[key])).filter(([name]) => !(name in own));
      return [key, { ...Object.fromEntries(inherited), ...own }];
    });
  return { ...agent, ...Object.fromEntries(merged) };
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

function readConfigured(name: string, values: ValueMap): Draft {
  const fields = new Fields(values);
  const [description, persona] = [fields.takeText('description'), fields.takeText('prompt')];
  const notes = persona?.includes('{file:')
    ? ['The prompt refers to a file, whose text was not brought in.']
    : [];
  return takeTools(
    { name, type: 'agent', description, persona, tools: {}, extension: fields.rest, notes },
    values,
  );
}

function read(source: Source, values: ValueMap): Draft[] {
  if (source.shape === 'markdown') {
    const mended = withStraySwitches(values);
    const draft = takeTools(markdownDraft(source, new Fields(mended), 'agent'), mended);
    if (values.tools === null)
      noteDoubt(draft, '`tools` has no value. Any switches beside it were read as its own.');
    return [draft];
  }
  const drafts = entriesAt(values, ['agent']).flatMap(([name, agent]) =>
    isMap(agent) ? readConfigured(name, withProjectLimits(agent, values)) : [],
  );
  return drafts.map((draft) => ({ ...draft, projectServers: values.mcp }));
}

function recognises(source: Source): boolean {
  const { fields, shape, path } = source;
  if (shape === 'data') return stemOf(path) === 'opencode' && isMap(fields.agent);
  const hasMode = /^(primary|subagent|all)$/.test(textAt(fields, ['mode']) ?? '');
  return source.hasHeader && (hasMode || hasAnyKey(source, 'permission') || isMap(fields.tools));
}

export const opencodeFormat: Format = {
  id: 'opencode',
  label: 'OpenCode',
  paths: /(^|\/)\.?opencode\/(agents?|modes?)\/.+\.md$/i,
  recognises,
  read,
};
