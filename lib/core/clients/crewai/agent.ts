import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-crewai-agent.cjs';
import { EditError } from '../../document/edit/edit-document';
import { splitList } from '../../document/split-list';
import { isMap, listAt, type Path, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { Fields, isOn, type Draft } from '../../formats/draft';
import { claimAt, type ClientFormat, type Context, type ToolFields } from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { appending, placeIn, removing } from '../../formats/list-operations';
import { errorsOf } from '../../kinds/kind';
import { covers } from '../../tools/algebra';
import { isKnownTool } from '../../tools/tool-name';
import schema from './agent.schema.json' with { type: 'json' };
import { SERVICE_KEYS, serviceTool, serviceTools } from './services';

export const CREWAI = { id: 'crewai', label: 'CrewAI' } as const;

export const CREWAI_SWITCHES = { allow_delegation: 'Agent', allow_code_execution: 'Bash' };

function isAgent(value: Value): value is ValueMap {
  return isMap(value) && ['role', 'goal', 'backstory'].filter((key) => key in value).length >= 2;
}

function read(values: ValueMap, { source, base }: Context): Draft {
  const fields = new Fields(values);
  const listed = fields.take('tools');
  const allowed = [
    ...splitList(listed),
    ...serviceTools(values),
    ...(isOn(values.allow_delegation) ? ['Agent'] : []),
    ...(isOn(values.allow_code_execution) ? ['Bash'] : []),
  ];
  const unlisted =
    'CrewAI gives an agent no tools unless its Python code does, so none of those are allowed here.';
  const strays = Object.entries(source.fields)
    .filter(([, entry]) => !isAgent(entry))
    .map(([name]) => `${quote(name)} was left out: an agent needs a role, a goal and a backstory.`);
  return {
    name: String(base.at(-1)),
    type: 'agent',
    description: fields.takeText('goal')?.trimEnd(),
    persona: fields.takeText('backstory'),
    tools: { allowed },
    extension: fields.rest,
    notes: [...(listed === undefined ? [unlisted] : []), ...strays],
  };
}

function switchFor(tool: string | undefined): string | undefined {
  return Object.entries(CREWAI_SWITCHES).find(([, gives]) => gives === tool)?.[0];
}

/** The entries of `mcps` and `apps` that give no more than `tool`. */
function servicesWithin(fields: Value, tool: string): Path[] {
  return SERVICE_KEYS.flatMap((key) =>
    listAt(fields, [key]).flatMap((entry, index) =>
      covers(tool, serviceTool(key, entry)) ? [[key, index]] : [],
    ),
  );
}

const tools: ToolFields = {
  allowedKey: 'tools',
  placeOf(fields, tool) {
    const key = switchFor(tool);
    if (key !== undefined) return [key];
    const [service] = servicesWithin(fields, tool ?? '');
    return service ?? placeIn(fields, ['tools'], (entry) => entry === tool);
  },
  edit(fields, tool, stance) {
    const key = switchFor(tool);
    if (key !== undefined) return [{ type: 'set', path: [key], value: stance === 'allow' }];
    if (stance === 'deny')
      return [
        ...removing(fields, ['tools'], (entry) => entry === tool),
        ...servicesWithin(fields, tool)
          .reverse()
          .map((path) => ({ type: 'remove', path }) as const),
      ];
    if (!isKnownTool(tool)) return appending(fields, ['tools'], [tool]);
    throw new EditError(
      `CrewAI has no tool ${quote(tool)}. Its tools are methods of the crew’s class.`,
    );
  },
};

export const crewaiAgent: ClientFormat = {
  ...agentDefaults(CREWAI),
  schema: schema as Schema,
  validate: errorsOf(validate),
  descriptionPath: ['goal'],
  promptPath: ['backstory'],
  claim: claimAt(/^((?:.*?\/)??)(src\/[^/]+\/)?config\/agents\.ya?ml$/i),
  recognises: ({ shape, fields }) => shape === 'data' && Object.values(fields).some(isAgent),
  entries: ({ source }) =>
    Object.entries(source.fields).flatMap(([name, entry]) => (isAgent(entry) ? [[name]] : [])),
  read,
  strictness: () => ({ tolerates: [], otherwise: 'skips', rejects: 'missing-fields' }),
  tools,
  starter: (name) => ({
    path: 'config/agents.yaml',
    base: [name],
    fields: { role: name, goal: NEW_DESCRIPTION, backstory: newPrompt(name) },
  }),
};
