import { stemOf } from '../../document/file-path';
import { entriesAt, isMap, textAt, type ValueMap } from '../../document/value';
import { strictest } from '../../tools/algebra';
import { Fields, markdownDraft, type Draft } from '../draft';
import type { Format } from '../format';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../split-list';
import { lookUp } from '../tool-table';
import { OPENCODE_TOOLS, opencodeLimits } from './permissions';

/** The maps stay in the extension too: they hold `ask`, and guards that are not tools. */
function takeTools(draft: Draft, values: ValueMap): Draft {
  draft.tools = opencodeLimits(values);
  const { tools, permission } = values;
  if (typeof permission === 'string' && !/^(allow|ask|deny)$/.test(permission)) {
    draft.notes.push(
      '`permission` could not be understood. It was read as no tools, which grants less.',
    );
  }
  if (tools !== undefined && tools !== null && !isMap(tools)) {
    const allowed = splitList(tools).flatMap((tool) => lookUp(OPENCODE_TOOLS, tool) ?? tool);
    draft.tools = strictest({ allowed }, draft.tools);
    draft.notes.push(
      'OpenCode does not start with `tools` as a list. It was read as the only tools allowed.',
    );
    delete draft.extension.tools;
  }
  return draft;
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
    const draft = markdownDraft(source, new Fields(values), 'agent');
    return [takeTools(draft, values)];
  }
  return entriesAt(values, ['agent']).flatMap(([name, agent]) =>
    isMap(agent) ? readConfigured(name, agent) : [],
  );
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
