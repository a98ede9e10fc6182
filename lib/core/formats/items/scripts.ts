import { baseName, joinPath } from '../../document/file-path';
import type { Path } from '../../document/value';
import type { Context } from '../format';
import type { Need } from './need';

// Finds the files that a shell command names. Nothing is run or expanded.

const WORD = /(?:\$\([^()]*\)|"[^"]*"|'[^']*'|[^\s;&|<>()"'])+|[;&|\n]+/g;
const SEPARATOR = /^[;&|\n]+$/;
const SCRIPT = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|ps1|php|lua|cmd|bat)$/i;
const INTERPRETER =
  /^(\w*sh|python[\d.]*|node|bun|deno|tsx|ts-node|ruby|perl|php|source|\.|uv|npx|run|exec|env)$/;
const PROJECT_ROOT =
  /^(\$\{?(\w*PROJECT_DIR|workspaceFolder)(:-[^}]*)?\}?|\$\(git rev-parse --show-toplevel\))\//;
const PLUGIN_ROOT = /^\$\{?(\w*PLUGIN_ROOT|extensionPath)\}?\//;

/** The variables by which clients name a project's or a plugin's top. */
export const ROOT_VARIABLES =
  /\$\{(\w*(PROJECT_DIR|PLUGIN_ROOT)|workspaceFolder|extensionPath)(:-[^}]*)?\}|\$\w*(PROJECT_DIR|PLUGIN_ROOT)\b/g;
/** What is installed or built is not in a fresh checkout. */
const NOT_COMMITTED = /(^|\/)(node_modules|\.?venv|dist|build|target)\//;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

function needOf(word: string, isRun: boolean, { claim }: Context): Omit<Need, 'path'> | undefined {
  const plain = word.replace(/["']/g, '');
  const isInPlugin = claim?.plugin !== undefined;
  const root = (isInPlugin ? PLUGIN_ROOT : PROJECT_ROOT).exec(plain)?.[0] ?? '';
  const relative = plain.slice(root.length);
  const isNamed = isScript(relative) || (isRun && (root !== '' || relative.startsWith('./')));
  if (!isNamed || /^[/~-]|[$*?{`=:\s]/.test(root ? relative.replaceAll(' ', '') : relative))
    return undefined;

  const target = joinPath(claim?.project ?? '', relative);
  if (target.startsWith('..') || NOT_COMMITTED.test(relative)) return undefined;
  // A plugin's command runs in its user's project, so only the plugin's own root is known.
  const isSure = isRun && (root !== '' || (!isInPlugin && relative.includes('/')));
  return { type: 'runs', wants: 'file', target, excerpt: relative, isOptional: !isSure };
}

/** The scripts of a command. One that it only looks for, or runs from elsewhere, may be absent. */
export function scriptNeeds(command: string, path: Path, context: Context): Need[] {
  const words = command.match(WORD) ?? [];
  const isGuarded = words.some((word) => /^(cd|test|\[\[?|\|\|)$/.test(word));
  let isRun = true;
  return words.flatMap((word) => {
    const need = needOf(word, isRun && !isGuarded, context);
    const passesOn = INTERPRETER.test(baseName(word)) || /^(-|\w+=)/.test(word);
    isRun = SEPARATOR.test(word) || (isRun && passesOn);
    return need ? { ...need, path } : [];
  });
}
