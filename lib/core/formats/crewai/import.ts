import { isMap, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { Fields, isOn, type Draft } from '../draft';
import type { Format } from '../format';
import type { Source } from '../source';
import { splitList } from '../../document/split-list';

function isAgent(value: Value): value is ValueMap {
  return isMap(value) && ['role', 'goal', 'backstory'].filter((key) => key in value).length >= 2;
}

function readAgent(name: string, values: ValueMap): Draft {
  const fields = new Fields(values);
  const listed = fields.take('tools');
  const allowed = [
    ...splitList(listed),
    ...(isOn(values.allow_delegation) ? ['Agent'] : []),
    ...(isOn(values.allow_code_execution) ? ['Bash'] : []),
  ];
  const unlisted =
    'CrewAI gives an agent no tools unless its Python code does, so none are allowed here.';
  return {
    name,
    type: 'agent',
    description: fields.takeText('goal')?.trimEnd(),
    persona: fields.takeText('backstory'),
    tools: { allowed },
    extension: fields.rest,
    notes: listed === undefined ? [unlisted] : [],
  };
}

function read(_source: Source, values: ValueMap): Draft[] {
  const entries = Object.entries(values);
  const drafts = entries.flatMap(([name, agent]) => (isAgent(agent) ? readAgent(name, agent) : []));
  for (const [name] of entries.filter(([, entry]) => !isAgent(entry))) {
    drafts[0]?.notes.push(
      `${quote(name)} was left out: an agent needs a role, a goal and a backstory.`,
    );
  }
  return drafts;
}

export const crewaiFormat: Format = {
  id: 'crewai',
  label: 'CrewAI',
  paths: /(^|\/)config\/agents\.ya?ml$/i,
  recognises: ({ shape, fields }) => shape === 'data' && Object.values(fields).some(isAgent),
  read,
};
