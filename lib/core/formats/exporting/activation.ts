import { quote } from '../../document/wording';
import { commandName, type ExportRole } from './export-role';
import { FIELD } from './fields';
import { judgeUnenforced } from './judge-tools';
import type { Output } from './output';
import { delegation, paragraphs, promptOf } from './prompt';

export function filePatternsOf({ spec }: ExportRole): string[] {
  return spec.activation?.file_patterns ?? [];
}

/** Writes the slash command that starts the agent, given its name without the slash. */
export function addCommand(
  role: ExportRole,
  out: Output,
  file: (command: string) => [path: string, text: string],
  caveat?: string,
): void {
  const command = commandName(role);
  if (command === undefined) return;
  const [path, text] = file(command);
  if (!out.tryAdd({ kind: 'file', path, text }))
    return out.report(FIELD.command, 'dropped', `Another role has the command \`/${command}\`.`);
  const renamed =
    role.spec.activation?.command === `/${command}` ? undefined : `It is \`/${command}\` there.`;
  const detail = [renamed, caveat].filter(Boolean).join(' ');
  out.report(FIELD.command, detail ? 'approximated' : 'kept', detail);
}

export const BY_REQUEST = 'The command asks the main agent to delegate.';

/**
 * Globs attach text, never an agent with its limits. So the rule holds no prompt, which would run
 * with every tool, but a request to delegate.
 */
export function addPointerRule(
  role: ExportRole,
  out: Output,
  agent: string,
  file: (body: string) => [path: string, text: string],
): void {
  if (filePatternsOf(role).length === 0) return;
  out.file(...file(delegation(agent, 'work on these files')));
  out.report(
    FIELD.filePatterns,
    'approximated',
    'A rule for these files asks the main agent to delegate.',
  );
}

/** The text of a role that is a rule, for a tool that attaches rules by glob. */
export function ruleBody(role: ExportRole, out: Output): string {
  judgeUnenforced(role, out, 'A rule is only text, and limits no tool.');
  out.report(FIELD.filePatterns, 'kept');
  return promptOf(role, out);
}

/** The same for a tool that loads all its instructions always. The conditions become words. */
export function standingText(role: ExportRole, out: Output): string {
  const body = ruleBody(role, out);
  out.report(FIELD.name, 'kept');
  if (role.type === 'always-rule') {
    out.report(FIELD.type, 'kept');
    out.report(FIELD.filePatterns, 'dropped', 'The rule always applies.');
    return body;
  }
  const patterns = filePatternsOf(role).map((pattern) => `\`${pattern}\``);
  const condition =
    patterns.length > 0
      ? `when you work on files that match ${patterns.join(', ')}`
      : `when asked to act as ${quote(role.name)}`;
  for (const field of [FIELD.filePatterns, FIELD.type])
    out.report(field, 'approximated', 'The text is always loaded, and says when it applies.');
  out.report(FIELD.description, 'kept');
  return paragraphs(`## ${role.name}`, role.description, `Follow this section ${condition}.`, body);
}
