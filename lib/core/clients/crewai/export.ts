import { isEmptyCollection, listAt, textAt, type Path, type ValueMap } from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import { compact } from '../../formats/draft-manifest';
import { permitsFully, wantedTools } from '../../formats/exporting/choose-tools';
import { nativeName, settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import {
  descriptionOf,
  orPlainPrompt,
  promptFieldsWith,
  promptOf,
} from '../../formats/exporting/prompt';
import { passThrough, reportName } from '../../formats/exporting/settings';
import { isKnownTool } from '../../tools/tool-name';
import { CREWAI_SWITCHES } from './agent';
import { SERVICE_KEYS, serviceTool, serviceTools } from './services';

const ID = 'crewai';
const PLACEHOLDER = /\{([A-Za-z_][\w-]*)\}/g;

/** `mcps` and `apps` grant tools, so only the entries that the role allows are written back. */
function permittedServices(role: ExportRole, out: Output): ValueMap {
  const lists = SERVICE_KEYS.map((key) => {
    const entries = listAt(settingsFor(role, ID), [key]);
    const kept = entries.filter((entry) => permitsFully(role.limits, serviceTool(key, entry)));
    const refused = serviceTools({ [key]: entries.filter((entry) => !kept.includes(entry)) });
    const field = ['extensions', ID, key];
    if (refused.length === 0) out.report(field, 'kept');
    else
      out.report(
        field,
        kept.length > 0 ? 'approximated' : 'dropped',
        `Left out, as the role does not allow all of ${joinWords(refused.map(quote))}.`,
      );
    return [key, kept] as const;
  });
  return compact(Object.fromEntries(lists));
}

export function writeCrewai(role: ExportRole, out: Output): void {
  const extension = settingsFor(role, ID);
  // In a role that was written for CrewAI, `{topic}` is a placeholder on purpose.
  const isNative = !isEmptyCollection(extension);
  const literal = (text: string, fields: Path[]): string => {
    const [found] = isNative ? [] : (text.match(PLACEHOLDER) ?? []);
    if (found === undefined) return text;
    const message = `${quote(found)} would be taken for an input of the crew, so it is written with spaces inside the braces.`;
    for (const field of fields) out.report(field, 'approximated', message);
    out.check('warning', 'target/template', fields[0] ?? FIELD.name, message);
    return text.replace(PLACEHOLDER, '{ $1 }');
  };

  const key = nativeName(role, ID, /^\w+$/).replaceAll('-', '_');
  const settings = passThrough(role, out, ID, {
    handled: ['name', 'goal', 'backstory', ...SERVICE_KEYS],
  });
  const services = permittedServices(role, out);
  const offered = wantedTools(role).filter(
    (tool) => isNative && /^[A-Za-z_]\w*$/.test(tool) && !isKnownTool(tool),
  );
  const tools = [...offered];
  for (const [setting, tool] of Object.entries(CREWAI_SWITCHES)) {
    const listed = role.limits.allowed !== undefined && setting === 'allow_delegation';
    const on = permitsFully(role.limits, tool) && (settings[setting] === true || listed);
    if (on || setting in settings) settings[setting] = on;
    if (on) offered.push(tool);
  }

  const value = compact({
    role: textAt(extension, ['role']) ?? role.name,
    goal: literal(descriptionOf(role, out), [FIELD.description]),
    backstory: literal(
      orPlainPrompt(promptOf(role, out), role),
      promptFieldsWith(role, PLACEHOLDER),
    ),
    tools,
    ...services,
    ...modelField(role, out, ID, 'llm'),
    ...settings,
  });
  out.add({ kind: 'key', path: 'config/agents.yaml', at: [key], value });
  out.instructions.push(
    'CrewAI reads `config/agents.yaml` beside the crew’s class, and tools are attached in that class.',
  );
  reportName(role, out, ID, key);
  if (role.type !== 'agent')
    out.report(FIELD.type, 'approximated', 'CrewAI has no rules, so it is an agent.');
  judgeTools(role, out, { tools: [...offered, ...serviceTools(services)], open: true });
  if (!role.limits.allowed)
    out.report(
      FIELD.denied,
      'approximated',
      'Narrowed: the agent has only the tools that its entry names, until its Python code attaches more.',
    );
}
