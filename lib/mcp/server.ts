import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { version } from '@/package.json';
import { allProblems } from '@/lib/core/review/all-problems';
import { can } from '@/lib/core/review/permissions/can';
import { DECIDING_CLIENTS } from '@/lib/core/clients/formats';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { parseFile } from '@/lib/core/document/parse';
import type { Problem } from '@/lib/core/document/problem';
import type { Value } from '@/lib/core/document/value';
import type { Analysis } from '@/lib/core/language/analysis';
import { validationReport } from '@/lib/core/language/validation-report';
import { assembleRole } from '@/lib/core/review/assemble-role';
import { Gathering } from '@/lib/core/workspace/gathering';
import { diffRoles, exportRoles, listRoles, resolveRole } from './answers';
import { validateSprite } from './validate-sprite';

export interface ServedRoles {
  analysis: Analysis;
  gathering: Gathering;
  unreadable: Problem[];
}

/** Reads the served roles afresh, or those at one path among them. */
export type LoadRoles = (path?: string) => ServedRoles;

const annotations = { readOnlyHint: true, openWorldHint: false };

const draftsSchema = z
  .record(z.string(), z.string())
  .describe(
    'Manifests or agent files to try out, as text by file path. One with a served file’s path stands in for it. Nothing is saved.',
  );

function answer(result: object, isError: boolean = false): CallToolResult {
  const text = JSON.stringify(result);
  return {
    content: [{ type: 'text', text }],
    structuredContent: JSON.parse(text) as Record<string, unknown>,
    isError,
  };
}

function withDrafts(analysis: Analysis, drafts: Record<string, string> = {}): Analysis {
  analysis.update(Object.entries(drafts));
  return analysis;
}

function spriteOf(given: string | Record<string, unknown>): Value {
  if (typeof given !== 'string') return given as Value;
  const { value, faults = [] } = parseFile(given, 'yaml', 1)[0] ?? {};
  if (faults[0]) throw new Error(`The sprite does not parse: ${faults[0].message}`);
  return value ?? null;
}

function addWorkspaceTools(server: McpServer, load: LoadRoles): void {
  server.registerTool(
    'list_roles',
    {
      description:
        'Lists the roles, each with its effective tool limits, its dependencies and its number of errors.',
      annotations,
    },
    () => answer(listRoles(load().analysis)),
  );
  server.registerTool(
    'validate_roles',
    {
      description:
        'Checks the roles, with any drafts. Each problem has a file, a line and a message.',
      inputSchema: z.object({
        files: draftsSchema.optional(),
        lenient: z.boolean().default(false).describe('For IRIS documents.'),
      }),
      annotations,
    },
    ({ files, lenient }) => {
      const { analysis, gathering } = load();
      analysis.setLenient(lenient);
      return answer(validationReport(allProblems(gathering, withDrafts(analysis, files), [])));
    },
  );
  server.registerTool(
    'resolve_role',
    {
      description: 'Gives a role with all that it inherits folded in.',
      inputSchema: z.object({ name: z.string() }),
      annotations,
    },
    ({ name }) => answer(resolveRole(load().analysis, name)),
  );
  server.registerTool(
    'can_agent',
    {
      description:
        'Says whether an agent may make a call: allow, ask or deny, with the lines that decide it and the hooks that could still stop it.',
      inputSchema: z.object({
        agent: z.string().describe('Its name, or `main` for the main agent.'),
        call: z.string().describe('Such as `Bash(git push origin main)` or `Write(docs/a.md)`.'),
        client: z.enum(DECIDING_CLIENTS).optional().describe('Left out, the agent’s own.'),
        files: draftsSchema.optional(),
      }),
      annotations,
    },
    ({ files, ...request }) => answer(can(withDrafts(load().analysis, files), request)),
  );
  server.registerTool(
    'diff_roles',
    {
      description:
        'Lists what a change does to each effective role and to every other item, and whether it widens one. Give `files` to compare the served roles with drafts, or `old` and `new` to compare two served folders.',
      inputSchema: z.object({
        files: draftsSchema.optional(),
        old: z.string().optional(),
        new: z.string().optional(),
      }),
      annotations,
    },
    (request) => {
      const after = withDrafts(load(request.new).analysis, request.files);
      const { errors } = validationReport(after.roleErrors());
      return answer({ ...diffRoles(load(request.old).analysis, after), errors });
    },
  );
  server.registerTool(
    'export_roles',
    {
      description:
        'Gives the files of roles for coding agents, and a report on every field. It writes nothing. A file marked `shared` must be merged with the project’s own.',
      inputSchema: z.object({
        targets: z.array(z.enum(TARGET_IDS)).min(1),
        roles: z.array(z.string()).optional().describe('Names. Left out, all roles.'),
        allow_widening: z.boolean().default(false).describe('Only with the user’s explicit yes.'),
      }),
      annotations,
    },
    (request) => {
      const { analysis, unreadable } = load();
      if (unreadable[0] && !request.roles)
        throw new Error(`${unreadable[0].file}: ${unreadable[0].message}`);
      const { result, failed } = exportRoles(analysis, request);
      return answer(result, failed);
    },
  );
}

function addStandardTools(server: McpServer, load: LoadRoles): void {
  const contractSchema = z.object({
    role: z.string().optional(),
    traits: z.array(z.string()),
    collision_resolution: z.record(z.string(), z.string()).optional(),
  });
  server.registerTool(
    'assemble_role',
    {
      description:
        'Assembles a canonical role identity, such as Architect, from the roster and its base role.',
      inputSchema: z.object({
        role: z.string(),
        include_traits: z.boolean().default(false),
        contract: contractSchema
          .optional()
          .describe('Narrows the traits to those that a dispatch declares.'),
      }),
      annotations,
    },
    ({ role, include_traits: includeTraits, contract }) =>
      answer(assembleRole(load().analysis, { role, includeTraits, contract })),
  );
  server.registerTool(
    'validate_sprite',
    {
      description:
        'IRIS’s five field checks of a sprite: a name like SOL-FORGE-1, a version x.y.z, one of the six roles, a capability and a system prompt. For the whole schema use validate_roles.',
      inputSchema: z.object({
        sprite: z
          .union([z.record(z.string(), z.unknown()), z.string()])
          .describe('An object, or YAML or JSON text.'),
      }),
      annotations,
    },
    ({ sprite }) => answer(validateSprite(spriteOf(sprite))),
  );
}

export function createMcpServer(load: LoadRoles): McpServer {
  const server = new McpServer({ name: 'rolesmith', version });
  addWorkspaceTools(server, load);
  addStandardTools(server, load);
  return server;
}
