import { baseName } from '../document/file-path';
import type { Format } from '../formats/format';
import { FORMATS } from '../formats/formats';
import { inAgentsFolder } from './candidates';

export function formatAt(path: string): Format | undefined {
  return FORMATS.find((format) => format.paths?.test(path));
}

/** What a file is, if its name or place says that it is no role. */
export function describeNonRole(path: string, hasAgentHeader: boolean): string | undefined {
  const name = baseName(path);
  const documentation =
    /^(readme|changelog|contributing|license|licence|notice|code_of_conduct)([._-][\w-]{2,5})?(\.\w+)?$/i;
  if (documentation.test(name) && !hasAgentHeader)
    return 'It is documentation for people, not an agent.';
  if (name === 'SKILL.md') return 'It is a skill. Roles refer to skills by name.';
  const isCommand =
    /(^|\/)(commands?|prompts|skills|output-styles|ISSUE_TEMPLATE)\/|\.prompt\.md$/.test(path);
  return isCommand && !inAgentsFolder(path) && !formatAt(path)
    ? 'It is a command, prompt or template, not an agent.'
    : undefined;
}
