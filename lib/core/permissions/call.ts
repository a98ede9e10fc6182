import { joinPath } from '../document/file-path';
import { parseTool } from '../tools/tool-name';

/** One use of a tool, under its canonical name. Without `input`, one that no pattern singles out. */
export interface Call {
  tool: string;
  input?: string;
}

export const SHELL_TOOLS: readonly string[] = ['Bash', 'PowerShell', 'Monitor'];
export const READING_TOOLS: readonly string[] = ['Read', 'Grep', 'Glob'];
export const EDITING_TOOLS: readonly string[] = ['Edit', 'Write', 'MultiEdit', 'NotebookEdit'];

/** No tools, but the checks that a client makes of the files which a command names. */
export const SHELL_READ = 'ShellRead';
export const SHELL_WRITE = 'ShellWrite';

export function takesPath(tool: string): boolean {
  return READING_TOOLS.includes(tool) || EDITING_TOOLS.includes(tool);
}

/** Where a path starts if that is outside the project: the disk's root, home, or above. */
export function outsideRootOf(path: string): string | undefined {
  return /^(\/|~|\.\.(?=\/|$))/.exec(path)?.[0];
}

/** Without `.` and `..` where they can go, so that `docs/../.env` is `.env`. */
export function plainPath(path: string): string {
  const root = /^(\/|~\/)/.exec(path)?.[0] ?? '';
  return root + joinPath('', path.slice(root.length));
}

export function callOf(tool: string, input?: string): Call {
  if (input === undefined || input === '') return { tool };
  return { tool, input: takesPath(tool) ? plainPath(input) : input };
}

/** `Bash(git push)`, `Write(docs/a.md)` or a tool's name alone. Undefined for any other text. */
export function parseCall(text: string): Call | undefined {
  const [, tool, input] = /^([\w.*-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  return tool === undefined ? undefined : callOf(parseTool(tool).name, input?.trim());
}

export function callText({ tool, input }: Call): string {
  return input === undefined ? tool : `${tool}(${input})`;
}

/** An address as rules for `WebFetch` name it. */
export function asDomain(call: Call): Call {
  const { tool, input = '' } = call;
  if (tool !== 'WebFetch' || !/^https?:\/\//i.test(input) || !URL.canParse(input)) return call;
  return { tool, input: `domain:${new URL(input).hostname}` };
}
