// What a path alone says about a file.

import { CLIENTS } from '../clients/clients';
import { claimOf } from '../clients/formats';
import { baseName } from '../document/file-path';
import type { Source } from '../document/source';
import { escapeRegExp } from '../document/wording';
import { NO_NEIGHBOURS } from '../formats/format';

const IGNORED_FOLDERS = new Set(['.git', 'node_modules', '__MACOSX']);
const CLIENT_FOLDERS = new Set(['.github', ...CLIENTS.flatMap(({ folders = [] }) => folders)]);
// One pattern for each question, since every path of a repository is asked.
const inFolder = (names: string): RegExp => new RegExp(`(^|/)(${names})/`, 'i');
const anyOf = (names: Iterable<string>): string => Array.from(names, escapeRegExp).join('|');

const IN_IGNORED_FOLDER = new RegExp(`(^|/)(${anyOf(IGNORED_FOLDERS)})(/|$)`);
const IN_ITEM_FOLDER = inFolder(
  `(${anyOf(CLIENT_FOLDERS)})/(agents?|rules|instructions|chatmodes)`,
);
/** Where skills' files, hooks' scripts and prompts' files mostly lie. */
const IN_ATTACHMENT_FOLDER = inFolder(
  `skills?(-[^/]+)?|prompts|${anyOf(CLIENTS.flatMap(({ folders = [] }) => folders))}|(\\.github|plugins/[^/]+)/hooks|^hooks`,
);

export function isIgnoredFolder(name: string): boolean {
  return IGNORED_FOLDERS.has(name);
}

export function isClientFolder(name: string): boolean {
  return CLIENT_FOLDERS.has(name.toLowerCase());
}

function foldersOf(path: string): string[] {
  return path.split('/').slice(0, -1);
}

/** Folders that exist for a client's agents or rules. All that lies in one is accounted for. */
export function inItemFolder(path: string): boolean {
  return IN_ITEM_FOLDER.test(path);
}

/** As in a plugin, or a collection's own layout. */
export function inAgentsFolder(path: string): boolean {
  return /(^|\/)(sub-?)?agents?\//i.test(path);
}

/** Whether a folder's name, or one above it, says that items lie in it. */
export function isForItems(folder: string): boolean {
  return foldersOf(folder).some(
    (name) => isClientFolder(name) || /^(roles|(sub-?)?agents?|skills?|plugins)$/i.test(name),
  );
}

/** Where a client keeps the git worktrees that its agents work in. */
export function holdsWorktrees(path: string): boolean {
  return path.endsWith('/worktrees/') && isClientFolder(foldersOf(path).at(-2) ?? '');
}

/** The hidden folder that a file lies in, unless that is a known client's. */
export function unknownFolderOf(path: string): string | undefined {
  return foldersOf(path).find((name) => name.startsWith('.') && !isClientFolder(name));
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

const BINARY =
  /\.(png|jpe?g|gif|webp|ico|pdf|zip|t?gz|[to]tf|woff2?|mp[34]|wav|pyc|wasm|docx|xlsx|pptx)$/i;

export function isBinary(path: string): boolean {
  return BINARY.test(path);
}

/** What a system or git leaves in a folder. */
export function isClutter(path: string): boolean {
  return /^(\._|\.DS_Store$|\.gitkeep$)/.test(baseName(path));
}

/** Whether a file in a folder or a zip can bear on what the workspace holds. */
export function isWorthReading(path: string): boolean {
  if (IN_IGNORED_FOLDER.test(path) || isClutter(path)) return false;
  if (/\.(md|mdc|markdown|toml|ya?ml|jsonc?)$|(^|\/)\.gitignore$/i.test(path) || inItemFolder(path))
    return true;
  if (IN_ATTACHMENT_FOLDER.test(path)) return !isBinary(path);
  return baseName(path).startsWith('.') && claimOf(path, NO_NEIGHBOURS) !== undefined;
}

const FIXTURES = /^(_*fixtures?_*|test-?data|test[-_]fixtures|__tests__)$/i;
const TRANSLATIONS = /^(i18n|l10n|locales?|translations?|[a-z]{2}[-_]([A-Z]{2}|Han[st]))$/;
const DOCUMENTATION = /^(docs?|documentation|tests?)$/i;

/** Why nobody works in a folder, if its name says so. Instructions do apply in docs and tests. */
export function whyNoProject(folder: string, forInstructions: boolean): string | undefined {
  const names = foldersOf(folder);
  if (names.some((name) => FIXTURES.test(name))) return 'It is a test fixture.';
  if (names.some((name) => TRANSLATIONS.test(name))) return 'It is a translation.';
  const isAside = !forInstructions && names.some((name) => DOCUMENTATION.test(name));
  return isAside ? 'It is part of the documentation or the tests.' : undefined;
}

const FOR_PEOPLE =
  /^(readme|changelog|contributing|license|licence|notice|code_of_conduct)([._-][\w-]{2,5})?(\.\w+)?$/i;

/** What a file is, if its name or place says that it is no agent. */
export function describeNonAgent({ path, fields }: Source): string | undefined {
  const name = baseName(path);
  if (FOR_PEOPLE.test(name) && fields.name === undefined && fields.tools === undefined)
    return 'It is documentation for people, not an agent.';

  if (Object.hasOwn(fields, 'on')) return 'It is a workflow, not an agent.';

  const isCommand =
    /(^|\/)(commands?|prompts|skills|output-styles|ISSUE_TEMPLATE)\/|\.prompt\.md$/.test(path);
  return isCommand && !inAgentsFolder(path)
    ? 'It is a command, prompt or template, not an agent.'
    : undefined;
}
