import type { Schema } from '@/schemas';
import { BODY } from '../../document/markdown/body';
import { entriesAt, isMap, type Path, type Value, type ValueMap } from '../../document/value';
import { Fields, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context } from '../../formats/format';
import { opencodeAgent, takeTools } from './agent';
import { CONFIG_FILE, namesOfFiles } from './config';
import { fileVariableNeeds, withFilesRead } from './file-variables';
import { namedInPermissions } from './permission-findings';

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

function read(own: ValueMap, context: Context): Draft {
  const { source, base } = context;
  const merged = withProjectLimits(own, source.fields);
  const fields = new Fields(merged);
  const description = fields.takeText('description');
  const persona = withFilesRead(fields.takeText('prompt'), context);
  const draft: Draft = {
    name: String(base.at(-1)),
    type: 'agent',
    description,
    persona,
    merged,
    tools: {},
    extension: fields.rest,
    notes: persona?.includes('{file:')
      ? ['The prompt refers to a file, whose text was not brought in.']
      : [],
  };
  return takeTools(draft, merged);
}

/** The entry for an agent that has a file belongs to that file. */
function entries(context: Context): Path[] {
  const inFiles = namesOfFiles(context);
  return entriesAt(context.source.fields, ['agent'])
    .filter(([name, agent]) => isMap(agent) && !inFiles.includes(name))
    .map(([name]) => ['agent', name]);
}

/** As in a file, but the name is the entry's key and the prompt is a field. */
function entrySchema({ properties = {}, ...rest }: Schema): Schema {
  const fields = Object.entries(properties)
    .filter(([key]) => key !== 'name')
    .map(([key, field]) => [key === BODY ? 'prompt' : key, field] as const);
  return {
    ...rest,
    description: 'An entry of `agent` in `opencode.json`.',
    properties: Object.fromEntries(fields),
  };
}

export const opencodeConfiguredAgent: ClientFormat = {
  ...opencodeAgent,
  id: 'opencode/configured-agent',
  schema: entrySchema(opencodeAgent.schema),
  promptPath: ['prompt'],
  keysInUse: ['$schema', 'agent', 'permission', 'tools'],
  claim: claimAt(CONFIG_FILE),
  recognises: () => false,
  isEvident: undefined,
  entries,
  read,
  needs: (fields, context) => [
    ...namedInPermissions(fields),
    ...fileVariableNeeds(fields, 'prompt', context),
  ],
  starter: undefined,
};
