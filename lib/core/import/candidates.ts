import { baseName } from '../document/file-path';
import { FORMATS } from '../formats/formats';
import type { Format } from '../formats/format';

const IGNORED_FOLDERS = new Set(['.git', 'node_modules', '__MACOSX']);

export function isIgnoredFolder(name: string): boolean {
  return IGNORED_FOLDERS.has(name);
}

/** Folders that exist for a tool's agents or rules. All that lies in one is accounted for. */
export function inToolFolder(path: string): boolean {
  return /(^|\/)\.(claude|github|cursor|codex|gemini|opencode)\/(agents?|rules|instructions|chatmodes)\//i.test(
    path,
  );
}

/** As in a plugin, or a collection's own layout. */
export function inAgentsFolder(path: string): boolean {
  return /(^|\/)(sub-?)?agents?\//i.test(path);
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Whether a file in a folder or a zip is worth reading. */
export function mayHoldRoles(path: string): boolean {
  if (path.split('/').some(isIgnoredFolder) || /^(\._|\.DS_Store$|\.gitkeep$)/.test(baseName(path)))
    return false;
  return (
    inToolFolder(path) ||
    /\.(md|mdc|markdown|toml|ya?ml|jsonc?)$|(^|\/)\.(roomodes|cursorrules)$/i.test(path)
  );
}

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
