import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { project, ROLESMITH } from '@/lib/testing/command-line';
import { filesOf, ossa, parents } from '@/lib/testing/roles';

const base = ossa('base', { tools: { denied: ['Bash'] } });
const inRoles = (...roles) => [...filesOf(...roles)].map(([path, text]) => [`roles/${path}`, text]);

async function connect() {
  const folder = project(inRoles(base, ossa('kid', { extends: parents('base'), role: 'Hi' })));
  const client = new Client({ name: 'test', version: '1' });
  const command = {
    command: process.execPath,
    args: [ROLESMITH, 'mcp', 'roles'],
    cwd: folder.root,
  };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  const raw = (name, args = {}) => client.callTool({ name, arguments: args });
  const call = async (...args) => (await raw(...args)).structuredContent;
  return { ...folder, client, raw, call };
}

it('lists, resolves and validates the roles as they are on disk now', async () => {
  const { client, call, raw, write } = await connect();
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(8);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  expect((await call('list_roles')).roles[1]).toMatchObject({
    name: 'kid',
    tools: { denied: ['Bash'] },
  });
  expect((await call('resolve_role', { name: 'kid' })).manifest.spec.tools).toEqual({
    denied: ['Bash'],
  });
  expect(await raw('resolve_role', { name: 'kit' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('Did you mean `kid`') }],
  });

  expect((await call('validate_roles')).valid).toBe(true);
  write({ 'roles/base.role.yaml': 'kind: [' });
  expect((await call('validate_roles')).errors[0]).toMatchObject({
    file: 'roles/base.role.yaml',
    line: 1,
  });
});

it('asks for the client without naming a flag of the command line', async () => {
  const { raw } = await connect();
  const { content } = await raw('can_agent', { agent: 'main', call: 'Bash(ls)' });
  expect(content[0].text).toMatch(/Give the client, such as `claude-code`\.$/);
});

it('diffs drafts, and reads nothing outside its paths', async () => {
  const { call, raw, write } = await connect();
  const { roles } = await call('diff_roles', { files: Object.fromEntries(inRoles(ossa('base'))) });
  expect(roles).toMatchObject([
    { name: 'base', widened: true },
    { name: 'kid', widened: true },
  ]);
  write({ 'private/a.role.yaml': '' });
  expect((await raw('diff_roles', { old: 'roles/../private' })).content[0].text).toContain(
    'outside',
  );
});

it('exports without writing, and gives no file for a widening without consent', async () => {
  const { call, raw, list } = await connect();
  const before = list();
  const { files } = await call('export_roles', { targets: ['claude-code'], roles: ['kid'] });
  expect(files).toMatchObject([{ path: '.claude/agents/kid.md' }]);
  expect(await raw('export_roles', { targets: ['agents-md'] })).toMatchObject({
    isError: true,
    structuredContent: { files: [] },
  });
  expect(
    (await call('export_roles', { targets: ['agents-md'], allow_widening: true })).files,
  ).toHaveLength(1);
  expect(list()).toEqual(before);
});

it('assembles an identity, and checks a sprite’s five fields', async () => {
  const { call } = await connect();
  expect((await call('assemble_role', { role: 'DO' })).identity.tier).toBe('T0');
  const sprite = {
    name: 'SOL-A-1',
    version: '1.0.0',
    role: 'planner',
    capabilities: [{}],
    system_prompt: 'x',
  };
  expect(await call('validate_sprite', { sprite })).toEqual({
    valid: true,
    errors: [],
    schema_version: '1.0.0',
  });
  const { valid, errors } = await call('validate_sprite', {
    sprite: 'name: SOL-FORGE\nversion: 1.0.0-rc.1',
  });
  expect(valid).toBe(false);
  expect(errors.map(({ field }) => field)).toEqual([
    '$.name',
    '$.version',
    '$.role',
    '$.capabilities',
    '$.system_prompt',
  ]);
  expect(errors[0]).toEqual({ field: '$.name', message: 'Invalid sprite name', severity: 'error' });
});
