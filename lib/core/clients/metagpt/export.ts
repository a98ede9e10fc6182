import { doubleQuoted } from '../../document/edit/render';
import { textAt, textsAt, type Value } from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import { settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import type { Output } from '../../formats/exporting/output';
import { paragraphs, promptOf } from '../../formats/exporting/prompt';
import { reportName } from '../../formats/exporting/settings';

const COMPATIBILITY = ['extensions', 'mplp', 'metaGPTCompatibility'];

/** A role without an action never acts. This one asks the model, under the role's own prompt. */
const ANSWER = 'Action(name="Answer", instruction="Carry out your role for the latest request.")';

/** Class names go into the code as they are, so nothing else may pass for one. Keywords are lowercase. */
function isClassName(name: string): boolean {
  return (
    /^[A-Z][A-Za-z0-9_]*$/.test(name) && !['True', 'False', 'None', 'Role', 'Action'].includes(name)
  );
}

/** JSON's escapes are Python's too. One literal to a line keeps long text readable. */
function pythonText(text: string): string {
  const lines = text.split(/(?<=\n)/);
  if (lines.length < 2) return doubleQuoted(text);
  return `(\n${lines.map((line) => `        ${doubleQuoted(line)}\n`).join('')}    )`;
}

function classesOf(
  compatibility: Value | undefined,
  out: Output,
): { role?: string; actions: string[]; watched: string[] } {
  const role = textAt(compatibility, ['roleClass']);
  const [actions, watched] = [
    textsAt(compatibility, ['actions']),
    textsAt(compatibility, ['watchedMessages']),
  ];
  const invalid = [...(role === undefined ? [] : [role]), ...actions, ...watched].filter(
    (name) => !isClassName(name),
  );
  out.report(COMPATIBILITY, 'kept');
  if (invalid.length > 0) {
    const message = `${joinWords(invalid.map(quote))} left out: a class name is a capital, then letters and digits.`;
    out.report(COMPATIBILITY, 'approximated', message);
    out.check('warning', 'target/name', COMPATIBILITY, message);
  }
  return {
    role: role !== undefined && isClassName(role) ? role : undefined,
    actions: actions.filter(isClassName),
    watched: watched.filter(isClassName),
  };
}

export function writeMetagpt(role: ExportRole, out: Output): void {
  const mplp = settingsFor(role, 'mplp');
  const { role: written, actions, watched } = classesOf(mplp.metaGPTCompatibility, out);
  const derived = role.name.replace(/(?:^|-+)(.?)/g, (_, letter: string) => letter.toUpperCase());
  const className = written ?? (isClassName(derived) ? derived : `${derived}Role`);
  const hasActions = actions.length > 0;
  const imported = [...new Set([...(hasActions ? actions : ['Action']), ...watched])].sort();
  const prompt = promptOf(role, out);
  const fields = {
    name: role.name,
    profile: textAt(mplp, ['roleName']) ?? role.name,
    goal: role.description ?? '',
    constraints: role.spec.instructions?.constraints?.join('\n') ?? '',
    // A `desc` replaces the prompt that MetaGPT builds from the other fields, so it repeats them.
    desc: prompt && paragraphs(role.description && `Your goal: ${role.description}`, prompt),
  };

  const lines = [
    `from metagpt.actions import ${imported.join(', ')}`,
    'from metagpt.roles import Role',
    '',
    '',
    `class ${className}(Role):`,
    ...Object.entries(fields).map(([key, text]) => `    ${key}: str = ${pythonText(text)}`),
    '',
    '    def __init__(self, **kwargs):',
    '        super().__init__(**kwargs)',
    `        self.set_actions([${hasActions ? actions.join(', ') : ANSWER}])`,
    ...(watched.length > 0 ? [`        self._watch([${watched.join(', ')}])`] : []),
  ];
  out.file(`roles/${role.name.replaceAll('-', '_')}.py`, `${lines.join('\n')}\n`);
  if (!hasActions)
    out.instructions.push(
      'A MetaGPT role that lists no actions gets one, which answers in text and has no tools. List others under `extensions.mplp.metaGPTCompatibility.actions`.',
    );
  if (hasActions || watched.length > 0)
    out.instructions.push(
      'The MetaGPT class imports its actions from `metagpt.actions`. Change that line for actions of your own.',
    );

  reportName(role, out, 'metagpt', role.name);
  if (role.type !== 'agent')
    out.report(FIELD.type, 'approximated', 'MetaGPT has no rules, so it is a role.');
  for (const field of [FIELD.description, ['extensions', 'mplp', 'roleName']])
    out.report(field, 'kept');
  for (const field of [FIELD.allowed, FIELD.denied])
    out.report(field, 'approximated', 'Narrowed: the class has no tools, only its actions.');
}
