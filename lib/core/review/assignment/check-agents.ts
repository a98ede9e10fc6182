import type { RuleId } from '../../catalogue/catalogue';
import type { Finding } from '../../document/problem';
import { isMap, listAt, textAt, valueAt, type Path, type Value } from '../../document/value';
import { count, joinWords, nearest, quote } from '../../document/wording';
import { typeFinding } from '../../schema/type-finding';
import { MOST_AGENTS, nameFaults } from './agents';

const LISTS = ['capabilities', 'tools'];
const AGENT_FIELDS = ['name', ...LISTS];

export const SHAPE_HINT = `An agents file starts with \`agents:\`, and lists entries with ${joinWords(AGENT_FIELDS.map(quote))}.`;

/** A document's value, and the text that stands at a path. */
interface Source {
  value: Value;
  written: (path: Path) => string;
}

function error(rule: RuleId, path: Path, message: string): Finding {
  return { rule, severity: 'error', path, message };
}

/** A misspelt field would rank an agent wrongly, so it is an error. Others are only unused. */
function unknownFields({ value }: Source, path: Path, known: readonly string[]): Finding[] {
  const fields = valueAt(value, path);
  const unknown = Object.keys(isMap(fields) ? fields : {}).filter((key) => !known.includes(key));
  return unknown.map((key) => {
    const meant = key === 'capability' ? 'capabilities' : nearest(key, known);
    const advice = meant
      ? `Did you mean ${quote(meant)}?`
      : `Only ${joinWords(known.map(quote))} can stand here.`;
    return {
      rule: 'agents/unknown-field',
      severity: meant ? 'error' : 'warning',
      path: [...path, key],
      onKey: true,
      message: `${quote(key)} is not a field, so it is not used. ${advice}`,
    };
  });
}

function checkText({ value, written }: Source, path: Path): Finding[] {
  const found = valueAt(value, path) ?? null;
  if (typeof found === 'string') return [];
  return [{ ...typeFinding({ type: 'string' }, path, found, written(path)), fix: undefined }];
}

/** A list of texts, one line of them with commas, or nothing. */
function checkList(source: Source, path: Path): Finding[] {
  const list = valueAt(source.value, path) ?? [];
  if (typeof list === 'string') return [];
  if (Array.isArray(list)) return list.flatMap((_, index) => checkText(source, [...path, index]));
  return [typeFinding({ type: 'array' }, path, list, source.written(path))];
}

function checkAgent(source: Source, path: Path, nameFault: string | undefined): Finding[] {
  if (!isMap(valueAt(source.value, path))) {
    const message = 'An agent needs fields. Start it with `- name:`, then its name.';
    return [error('agents/shape', path, message)];
  }
  const namePath = [...path, 'name'];
  const wrongType = checkText(source, namePath);
  const hasOtherType = wrongType.length > 0 && valueAt(source.value, namePath) !== undefined;
  const faults = nameFault ? [error('agents/name', namePath, nameFault)] : [];
  return [
    ...(hasOtherType ? wrongType : faults),
    ...LISTS.flatMap((key) => checkList(source, [...path, key])),
    ...unknownFields(source, path, AGENT_FIELDS),
  ];
}

export function checkAgents(source: Source): Finding[] {
  if (!Array.isArray(valueAt(source.value, ['agents']))) {
    return [error('agents/shape', ['agents'], `There is no list of agents here. ${SHAPE_HINT}`)];
  }
  const agents = listAt(source.value, ['agents']);
  if (agents.length > MOST_AGENTS) {
    const message = `This list is over the limit of ${count(MOST_AGENTS, 'agent')}. Split it into several files.`;
    return [error('limit/agents', ['agents'], message)];
  }
  const faults = nameFaults(agents.map((agent) => textAt(agent, ['name']) ?? ''));
  return [
    ...unknownFields(source, [], ['agents']),
    ...faults.flatMap((fault, index) => checkAgent(source, ['agents', index], fault)),
  ];
}
