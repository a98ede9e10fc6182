import { splitList } from '../../document/split-list';
import type { Value, ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { GUARD_TIMEOUT } from '../../formats/commit-guard';
import { addCommand, BY_REQUEST } from '../../formats/exporting/activation';
import { chooseTools, hasLimits, wantedMcpTools } from '../../formats/exporting/choose-tools';
import { nativeName, settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { addProjectHooks, PROJECT_WIDE, SLOW_COMMIT } from '../../formats/exporting/hooks';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { markdownFile } from '../../formats/exporting/markdown-file';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import {
  delegation,
  descriptionOf,
  orPlainPrompt,
  promptFieldsWith,
  promptOf,
} from '../../formats/exporting/prompt';
import {
  connectionOf,
  orNothing,
  serverMap,
  withToolFilter,
} from '../../formats/exporting/servers';
import {
  isCount,
  passThrough,
  reportName,
  reportNative,
  stillMeans,
} from '../../formats/exporting/settings';
import { addStandingSection } from '../../formats/exporting/standing-section';
import { tomlFile } from '../../formats/exporting/toml-file';
import { nestedHook, type HookSpelling } from '../../formats/read-hooks';
import { geminiAgent } from './agent';
import { GEMINI_SPELLING } from './item-spelling';
import { GEMINI_GRANTS, isGeminiTool } from './tools';

const ID = 'gemini';

/** Any other key or value voids the file, and so does an unknown tool. */
const SETTINGS = new Map<string, (value: Value) => boolean>([
  ['kind', (value) => value === 'local'],
  ['display_name', (value) => typeof value === 'string'],
  ['model', (value) => typeof value === 'string'],
  ['temperature', (value) => typeof value === 'number' && value >= 0 && value <= 2],
  ['max_turns', isCount],
  ['timeout_mins', isCount],
]);

const HOOKS: readonly HookSpelling[] = [
  { hook: 'on_activate', event: 'SessionStart', entry: nestedHook() },
  { hook: 'on_deactivate', event: 'SessionEnd', entry: nestedHook() },
  {
    hook: 'pre_commit',
    event: 'BeforeTool',
    // Gemini CLI counts in milliseconds.
    entry: nestedHook('run_shell_command', { timeout: GUARD_TIMEOUT * 1000 }),
    caveat: SLOW_COMMIT,
  },
  { hook: 'post_save', event: 'AfterTool', entry: nestedHook('write_file|replace') },
];

function toolList(role: ExportRole, out: Output, servers: ValueMap): Value | undefined {
  const { tools } = settingsFor(role, ID);
  const listed = Array.isArray(tools) && splitList(tools).every(isGeminiTool);
  const asImported = listed && stillMeans(geminiAgent, { tools, mcp_servers: servers }, role);
  reportNative(out, ID, ['tools'], asImported);

  const mcp = wantedMcpTools(role).filter(
    ({ server }) => !server.includes('_') && !Object.hasOwn(servers, server),
  );
  const served = Object.keys(servers).map((name) => `mcp__${name}__*`);
  const chosen = chooseTools(role, GEMINI_GRANTS, mcp.length + served.length > 0);
  const offered = asImported
    ? (role.limits.allowed ?? []).filter((tool) => tool !== 'Agent')
    : [...chosen.offered, ...mcp.map(({ canonical }) => canonical)];
  const open = asImported && !role.limits.allowed;
  judgeTools(role, out, {
    tools: offered,
    filtered: served,
    open,
    housekeeping: { complete_task: undefined },
    whyMore: 'Gemini CLI takes no pattern on a tool.',
  });

  if (asImported || !hasLimits(role.limits)) return asImported ? tools : undefined;
  return [...chosen.native, ...mcp.map(({ server, tool }) => `mcp_${server}_${tool}`)];
}

/** Gemini takes `${WORD}` for a template variable, and the agent crashes for want of it. */
function withoutTemplates(role: ExportRole, out: Output): string {
  const prompt = orPlainPrompt(promptOf(role, out), role);
  const template = /\$\{(\w+)\}/g;
  const [found] = prompt.match(template) ?? [];
  if (found === undefined) return prompt;

  const fields = promptFieldsWith(role, template);
  const message = `${quote(found)} would crash the agent, so it is written with spaces inside the braces.`;
  for (const field of fields) out.report(field, 'approximated', message);
  out.check('warning', 'target/template', fields[0] ?? FIELD.name, message);
  return prompt.replace(template, '${ $1 }');
}

export function writeGemini(role: ExportRole, out: Output): void {
  if (role.type !== 'agent') return addStandingSection(role, out, 'GEMINI.md');
  const name = nativeName(role, ID, /^[a-z0-9][a-z0-9_-]*$/);
  const all = serverMap(
    role,
    out,
    GEMINI_SPELLING.servers,
    settingsFor(role, ID).mcp_servers,
    (server) => connectionOf(server),
  );
  const servers = withToolFilter(role, out, all, {
    only: 'include_tools',
    except: 'exclude_tools',
  });
  out.report(['extensions', ID, 'mcp_servers'], 'kept');
  for (const server of Object.keys(servers).filter((key) => key.includes('_'))) {
    out.check(
      'warning',
      'target/name',
      FIELD.servers,
      `The server name ${quote(server)} has an underscore, which confuses Gemini’s policies. Use a hyphen.`,
    );
  }

  const description = descriptionOf(role, out);
  const fields = {
    name,
    description,
    tools: toolList(role, out, servers),
    ...modelField(role, out, ID),
    ...passThrough(role, out, ID, {
      handled: ['name', 'tools', 'mcp_servers'],
      accepts: (key, value) => SETTINGS.get(key)?.(value) ?? false,
    }),
    mcp_servers: orNothing(servers),
  };
  out.file(`.gemini/agents/${name}.md`, markdownFile(fields, withoutTemplates(role, out)));
  out.instructions.push(
    'Gemini CLI asks you to approve a project’s agent, again after each change; a headless run omits it until then.',
  );
  reportName(role, out, ID, name);

  addProjectHooks(role, out, '.gemini/settings.json', HOOKS, PROJECT_WIDE);
  addCommand(
    role,
    out,
    (command) => [
      `.gemini/commands/${command}.toml`,
      tomlFile({ description }, 'prompt', `${delegation(name, 'this request')}\n{{args}}\n`),
    ],
    BY_REQUEST,
  );
}
