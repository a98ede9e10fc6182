import { splitList } from '../../document/split-list';
import { isMap, textAt, type Value, type ValueMap } from '../../document/value';
import { count, quote } from '../../document/wording';
import {
  addCommand,
  addPointerRule,
  filePatternsOf,
  ruleBody,
} from '../../formats/exporting/activation';
import { chooseTools, hasLimits, wantedMcpTools } from '../../formats/exporting/choose-tools';
import { namedDelegates } from '../../formats/exporting/delegates';
import { settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { hookMap } from '../../formats/exporting/hooks';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { markdownFile } from '../../formats/exporting/markdown-file';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import { descriptionOf, orPlainPrompt, promptOf } from '../../formats/exporting/prompt';
import { connectionOf, orNothing, serverMap } from '../../formats/exporting/servers';
import {
  passThrough,
  reportName,
  reportNative,
  stillMeans,
} from '../../formats/exporting/settings';
import { globLine } from '../../tools/globs';
import { parseTool } from '../../tools/tool-name';
import { copilotAgent } from './agent';
import { COPILOT_HOOKS } from './hooks';
import { COPILOT_SPELLING } from './item-spelling';
import { BUILT_IN_SETS, COPILOT_GRANTS, VS_CODE_NAMES } from './tools';

const ID = 'copilot';
const LONGEST_PROMPT = 30_000;

/** What a name means in VS Code's own harness, where that differs and no other name makes up for it. */
const IN_VS_CODE = {
  web_search: 'VS Code’s own harness has no `web_search`.',
  'edit/editFiles': 'In VS Code’s own harness, `edit/editFiles` may also create files.',
};

/** VS Code finds an agent by the name that it shows, not by its file. */
function shownName(role: ExportRole, agent: string): string {
  const other = role.find(agent, ['extensions', ID, 'filename']);
  return textAt(other, ['extensions', ID, 'name']) ?? textAt(other, FIELD.name) ?? agent;
}

function forBothHarnesses({ limits }: ExportRole, out: Output, names: string[]): string[] {
  for (const [name, detail] of Object.entries(IN_VS_CODE))
    if (names.includes(name))
      out.report(limits.allowed ? FIELD.allowed : FIELD.denied, 'approximated', detail);
  return [...names, ...names.flatMap((name) => VS_CODE_NAMES.get(name) ?? [])];
}

function toolFields(
  role: ExportRole,
  out: Output,
  servers: ValueMap,
): Record<string, Value | undefined> {
  const { tools, agents } = settingsFor(role, ID);
  const { limits } = role;
  const native = { ...(tools !== undefined && { tools }), ...(agents !== undefined && { agents }) };
  const isListed =
    splitList(tools).every((tool) => tool !== '*') && tools !== undefined && tools !== null;
  const asImported =
    (isListed || !hasLimits(limits)) &&
    stillMeans(copilotAgent, { ...native, 'mcp-servers': servers }, role);
  reportNative(out, ID, ['tools', 'agents'], asImported);

  // `execute/*` would mean the shell, not a server of that name.
  const mcp = wantedMcpTools(role).filter(({ server }) => !BUILT_IN_SETS.test(server));
  const delegates = namedDelegates(role);
  const chosen = chooseTools(role, COPILOT_GRANTS, mcp.length + delegates.length > 0);
  if (delegates.length > 0) {
    chosen.native.push('agent');
    chosen.offered.push('Agent');
  }
  const offered = asImported
    ? (limits.allowed ?? []).map((tool) => (parseTool(tool).name === 'Agent' ? 'Agent' : tool))
    : [...chosen.offered, ...mcp.map(({ canonical }) => canonical)];
  const whyMore =
    'Copilot’s command line always offers skills, and follows neither a pattern on a tool nor the list of `agents`.';
  judgeTools(role, out, {
    tools: [...offered, ...(limits.allowed?.filter((tool) => tool === 'Skill') ?? [])],
    housekeeping: { skill: 'Skill', sql: undefined },
    whyMore,
  });

  if (asImported || !hasLimits(limits)) return asImported ? native : {};
  return {
    tools: [
      ...forBothHarnesses(role, out, chosen.native),
      ...mcp.map(({ server, tool }) => `${server}/${tool}`),
    ],
    agents: delegates.length > 0 ? delegates.map((agent) => shownName(role, agent)) : undefined,
  };
}

function handoffsOf(role: ExportRole, out: Output): Value | undefined {
  const { handoffs } = settingsFor(role, ID);
  out.report(['extensions', ID, 'handoffs'], 'kept');
  if (!Array.isArray(handoffs)) return handoffs;
  return handoffs.map((handoff, index) => {
    const agent = textAt(handoff, ['agent']) ?? '';
    const shown = shownName(role, agent);
    if (shown === agent || !isMap(handoff)) return handoff;
    const message = `A handoff finds its agent by display name, so ${quote(agent)} is exported as ${quote(shown)}.`;
    out.check('warning', 'target/handoff', ['extensions', ID, 'handoffs', index, 'agent'], message);
    out.report(['extensions', ID, 'handoffs'], 'approximated', message);
    return { ...handoff, agent: shown };
  });
}

function instructionsFile(
  name: string,
  fields: Record<string, unknown>,
  body: string,
): [string, string] {
  return [`.github/instructions/${name}.instructions.md`, markdownFile(fields, body)];
}

function writeRule(role: ExportRole, out: Output, shown: string): void {
  const applyTo = role.type === 'always-rule' ? '**' : globLine(filePatternsOf(role)) || undefined;
  const fields = {
    name: shown === role.name ? undefined : shown,
    description: role.description,
    applyTo,
  };
  out.file(
    ...instructionsFile(
      role.name,
      { ...fields, ...passThrough(role, out, ID, { handled: ['name', 'filename'] }) },
      ruleBody(role, out),
    ),
  );
  out.report(FIELD.description, 'kept');
  if (role.type === 'always-rule')
    out.report(FIELD.filePatterns, 'dropped', 'The rule always applies.');
}

/** Some fields of an agent are for the command line and the cloud alone. */
function reportVsCode(fields: Record<string, unknown>, out: Output): void {
  out.report(FIELD.skills, 'approximated', 'VS Code’s own harness ignores `skills`.');
  if (fields['mcp-servers']) {
    out.report(FIELD.servers, 'approximated', 'VS Code’s own harness does not start them.');
    out.instructions.push(
      'VS Code does not start the MCP servers of a Copilot agent. Add them to `.vscode/mcp.json` to use them there.',
    );
  }
  if (fields.hooks)
    out.instructions.push(
      'VS Code’s own harness runs an agent’s hooks only with the setting `chat.useCustomAgentHooks`.',
    );
}

export function writeCopilot(role: ExportRole, out: Output): void {
  const extension = settingsFor(role, ID);
  const shown = textAt(extension, ['name']) ?? role.name;
  reportName(role, out, ID, shown);
  if (role.type !== 'agent') return writeRule(role, out, shown);

  const servers = serverMap(
    role,
    out,
    COPILOT_SPELLING.servers,
    extension['mcp-servers'],
    (server) => ({
      // Without `args`, the command line passes over the whole agent.
      ...connectionOf({ ...server, args: server.args ?? [] }, 'local'),
      tools: ['*'],
    }),
  );
  const description = descriptionOf(role, out);
  const fields = {
    name: shown,
    description,
    ...toolFields(role, out, servers),
    ...modelField(role, out, ID),
    ...passThrough(role, out, ID, {
      handled: [
        'name',
        'filename',
        'tools',
        'agents',
        'skills',
        'handoffs',
        'mcp-servers',
        'hooks',
      ],
    }),
    handoffs: handoffsOf(role, out),
    skills: role.spec.tools?.skills,
    'mcp-servers': orNothing(servers),
    hooks: hookMap(role, out, COPILOT_HOOKS, extension.hooks),
  };
  for (const key of ['mcp-servers', 'hooks']) out.report(['extensions', ID, key], 'kept');
  reportVsCode(fields, out);

  // A subagent with no prompt gets every tool, whatever its list says.
  const written = promptOf(role, out, { hasSkills: true });
  const prompt = hasLimits(role.limits) ? orPlainPrompt(written, role) : written;
  if (prompt.length > LONGEST_PROMPT) {
    const message = `The prompt has ${count(prompt.length, 'character')}, over the limit of 30,000. It is written whole, and may be refused or cut.`;
    out.check('warning', 'target/prompt-length', FIELD.role, message);
    for (const field of [FIELD.role, FIELD.preamble]) out.report(field, 'approximated', message);
  }
  out.file(`.github/agents/${role.name}.agent.md`, markdownFile(fields, prompt));

  addPointerRule(role, out, shown, (body) =>
    instructionsFile(role.name, { applyTo: globLine(filePatternsOf(role)) }, body),
  );
  addCommand(
    role,
    out,
    (command) => [
      `.github/prompts/${command}.prompt.md`,
      markdownFile({ description, agent: shown }, 'Carry out your role.\n'),
    ],
    'A prompt file, which VS Code reads.',
  );
}
