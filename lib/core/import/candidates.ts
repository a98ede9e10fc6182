import { baseName } from '../document/file-path';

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
