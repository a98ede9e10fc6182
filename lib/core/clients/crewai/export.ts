import { isEmptyCollection, textAt, type Path } from '../../document/value';
import { quote } from '../../document/wording';
import { compact } from '../../formats/draft-manifest';
import { permitsFully, wantedTools } from '../../formats/exporting/choose-tools';
import { nativeName, settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { judgeTools } from '../../formats/exporting/judge-tools';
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

const ID = 'crewai';
const PLACEHOLDER = /\{([A-Za-z_][\w-]*)\}/g;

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
  const settings = passThrough(role, out, ID, { handled: ['name', 'goal', 'backstory'] });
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
    ...settings,
  });
  out.add({ kind: 'key', path: 'config/agents.yaml', at: [key], value });
  out.instructions.push(
    'CrewAI reads `config/agents.yaml` beside the crew’s class, and tools are attached in that class.',
  );
  reportName(role, out, ID, key);
  if (role.type !== 'agent')
    out.report(FIELD.type, 'approximated', 'CrewAI has no rules, so it is an agent.');
  judgeTools(role, out, { tools: offered, open: true });
  if (!role.limits.allowed)
    out.report(
      FIELD.denied,
      'approximated',
      'Narrowed: the agent has no tools until its Python code attaches some.',
    );
}
