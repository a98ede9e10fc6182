import type { Value } from '../../document/value';
import { answering, GUARD_TIMEOUT } from '../../formats/commit-guard';
import {
  addCommand,
  addPointerRule,
  BY_REQUEST,
  filePatternsOf,
  ruleBody,
} from '../../formats/exporting/activation';
import { permitsPartly } from '../../formats/exporting/choose-tools';
import {
  FILE_STEM,
  nativeName,
  settingsFor,
  type ExportRole,
} from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { addProjectHooks, PROJECT_WIDE } from '../../formats/exporting/hooks';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { headerText, markdownFile, withHeader } from '../../formats/exporting/markdown-file';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import { delegation, promptOf } from '../../formats/exporting/prompt';
import { addProjectServers, connectionOf, serverMap } from '../../formats/exporting/servers';
import { passThrough, reportName } from '../../formats/exporting/settings';
import { expandGlobs, globLine } from '../../tools/globs';
import { CURSOR_SPELLING } from './item-spelling';

const ID = 'cursor';
const HOOKS_FILE = '.cursor/hooks.json';
const ALWAYS_OFFERED = ['Read', 'Grep', 'Glob', 'Bash', 'WebFetch', 'WebSearch', 'Agent', 'mcp__*'];

/** Cursor reads `globs` as a bare line, which is not YAML, and a description only on one line. */
function ruleFile(
  stem: string,
  description: string | undefined,
  patterns: string[],
  rest: Record<string, unknown>,
  body: string,
): [string, string] {
  const globs = globLine(expandGlobs(patterns)).replace(/[\p{Cc}\u2028\u2029]|-(?=--)/gu, '?');
  const header =
    headerText({ description: description?.trim().replace(/\s*\n\s*/g, ' ') }) +
    (globs && `globs: ${globs}\n`) +
    headerText(rest);
  return [`.cursor/rules/${stem}.mdc`, withHeader(header, body)];
}

function writeRule(role: ExportRole, out: Output): void {
  const stem = nativeName(role, ID, FILE_STEM);
  const settings = {
    ...passThrough(role, out, ID, { handled: ['name'] }),
    alwaysApply: role.type === 'always-rule',
  };
  out.file(
    ...ruleFile(stem, role.description, filePatternsOf(role), settings, ruleBody(role, out)),
  );
  reportName(role, out, ID, stem);
  out.report(FIELD.description, 'kept');
}

/** A hook that stands before an action blocks it with any other output than its answer. */
const GO_ON = { permission: 'allow' };

/** `failClosed` blocks a commit whose hook runs out of time, but also one whose hook says nothing. */
function commitEntry(guard: string): Value {
  return {
    command: `(${guard}) && echo '${JSON.stringify(GO_ON)}'`,
    // The answer is then given for no other command.
    matcher: String.raw`git[\s\S]*commit`,
    timeout: GUARD_TIMEOUT,
    failClosed: true,
  };
}

function placeHooks(role: ExportRole, out: Output): void {
  const ofRole =
    (answer: Record<string, string>) =>
    (command: string): Value => ({
      command: answering(command, answer),
      matcher: `^${role.name}$`,
    });
  const own = addProjectHooks(role, out, HOOKS_FILE, [
    { hook: 'on_activate', event: 'subagentStart', entry: ofRole(GO_ON) },
    { hook: 'on_deactivate', event: 'subagentStop', entry: ofRole({}) },
  ]);
  const shared = addProjectHooks(
    role,
    out,
    HOOKS_FILE,
    [
      {
        hook: 'pre_commit',
        event: 'beforeShellExecution',
        entry: commitEntry,
        caveat: `If it takes over ${GUARD_TIMEOUT} s, the commit is blocked.`,
      },
      { hook: 'post_save', event: 'afterFileEdit', entry: (command) => ({ command }) },
    ],
    PROJECT_WIDE,
  );
  if (own || shared)
    out.add({ kind: 'key', path: HOOKS_FILE, at: ['version'], value: 1, stays: true });
}

export function writeCursor(role: ExportRole, out: Output): void {
  if (role.type !== 'agent') return writeRule(role, out);
  const { name, description, limits } = role;
  const readOnly = !permitsPartly(limits, 'Edit') && !permitsPartly(limits, 'Write');
  const settings = passThrough(role, out, ID, { handled: ['name'] });
  out.file(
    `.cursor/agents/${name}.md`,
    markdownFile(
      {
        name,
        description,
        ...modelField(role, out, ID),
        ...settings,
        ...(readOnly && { readonly: true }),
      },
      promptOf(role, out),
    ),
  );
  reportName(role, out, ID, name);
  out.report(FIELD.description, 'kept');

  const canWrite = !readOnly && settingsFor(role, ID).readonly !== true;
  const whyMore = `Cursor has no tool list${readOnly ? '; `readonly` stops changes, but not reading commands' : ''}.`;
  judgeTools(role, out, {
    tools: [...ALWAYS_OFFERED, ...(canWrite ? ['Edit', 'Write'] : [])],
    open: true,
    whyMore,
  });

  addProjectServers(
    out,
    '.cursor/mcp.json',
    'mcpServers',
    serverMap(role, out, CURSOR_SPELLING.servers, undefined, (server) =>
      server.transport === 'sse' ? { url: server.url ?? '' } : connectionOf(server, 'stdio'),
    ),
  );
  placeHooks(role, out);
  addPointerRule(role, out, name, (body) =>
    ruleFile(name, undefined, filePatternsOf(role), { alwaysApply: false }, body),
  );
  addCommand(
    role,
    out,
    (command) => [`.cursor/commands/${command}.md`, delegation(name, 'this request')],
    BY_REQUEST,
  );
}
