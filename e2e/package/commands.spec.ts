import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { MOCK_CLIENT, pathWith } from '@/lib/testing/mock-programs';
import { readLink } from '../../lib/links/short-link';
import { startServer } from '../../lib/testing/server';
import { expect, test } from './fixtures';

/** A row whose command line must succeed, and print `expected`. */
function prints(line, expected) {
  return ({ rolesmith }) => expect(rolesmith(...line.split(' '))).toMatch(expected);
}

/** One use of each command. The commands' own tests cover their behaviour. */
const COMMANDS = {
  async serve({ origin, installed: { command, project } }) {
    const inPlace = await startServer({}, [join(project, 'team')], command);
    await inPlace.stop();
    expect(inPlace.address).toContain('/folder#');
    const health = await fetch(`${origin}/api/health`);
    expect(await health.json()).toMatchObject({ status: 'ok', database: 'up' });
  },
  list: prints('list team', /code-reviewer[^]*10 items/),
  edit: prints(
    'edit team --role docs-writer --set description=Writes --dry-run',
    /1 file would change/,
  ),
  validate: prints('validate team', /10 roles: 0 errors/),
  resolve: prints('resolve security-reviewer team', /name: security-reviewer[^]*allowed:/),
  import: prints('import team --out imported', /10 roles written/),
  export({ rolesmith, installed }) {
    rolesmith('export', 'team', '--to', 'claude-code', '--out', 'repo', '--allow-widening');
    const agent = join(installed.project, 'repo/.claude/agents/code-reviewer.md');
    expect(readFileSync(agent, 'utf8')).toContain('name: code-reviewer');
  },
  diff: prints('diff identity team --format json', /"status": "added"/),
  report: prints('report team', /^<!doctype html>[^]*data-node=/),
  site({ rolesmith, installed }) {
    rolesmith('site', '--out', 'site');
    const page = readFileSync(join(installed.project, 'site/index.html'), 'utf8');
    const [, script] = /src="([^"]+)"/.exec(page);
    expect(readFileSync(join(installed.project, 'site', script), 'utf8')).not.toBe('');
  },
  can: prints('can code-reviewer Write(a.md) team', /^deny\n/),
  permissions: prints('permissions team', /^code-reviewer +manifest +allow/m),
  verify({ installed: { command, project } }) {
    const env = { PATH: pathWith(join(project, 'programs'), MOCK_CLIENT) };
    const args = [command, 'verify', 'team', '--client', 'claude-code', '--agent', 'engineer'];
    const { stdout } = spawnSync(process.execPath, args, { cwd: project, env, encoding: 'utf8' });
    expect(stdout).toContain('engineer: loaded as a subagent, once exported');
  },
  route: prints('route review team', /code-reviewer/),
  graph: prints('graph team --format mermaid', /^flowchart[^]*extends/),
  activate: prints('activate team --command /audit', /security-reviewer/),
  match: prints('match team --agents agents.yaml', /code-reviewer/),
  async share({ rolesmith, origin }) {
    const link = rolesmith('share', 'team', '--short', '--server', origin).trim();
    expect(link).toContain(`${origin}/s/`);
    const { files } = await readLink(origin, link);
    expect(new Map(files).get('team-base.role.yaml')).toBe(
      readFileSync('examples/team/team-base.role.yaml', 'utf8'),
    );
  },
  publish({ rolesmith, origin }) {
    expect(rolesmith('publish', 'team', '--server', origin)).toContain('code-reviewer@1.2.0');
  },
  pull({ rolesmith, origin }) {
    rolesmith('publish', 'team', '--server', origin);
    rolesmith('pull', 'code-reviewer', '--server', origin, '--out', 'pulled');
    expect(rolesmith('validate', 'pulled')).toContain('2 roles: 0 errors');
  },
  fingerprint: prints('fingerprint iris', /^(blake3|sha256):[\da-f]{64} /),
  'assemble-role': prints('assemble-role identity --role Architect', /"assembled":true/),
  async mcp({ installed: { command, project } }) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StdioClientTransport({ command, args: ['mcp', 'team'], cwd: project }),
    );
    try {
      const { structuredContent } = await client.callTool({ name: 'list_roles', arguments: {} });
      expect(structuredContent.roles).toHaveLength(10);
    } finally {
      await client.close();
    }
  },
  help: prints('help validate', /^Usage: rolesmith validate/),
};

test('the table has a row for every command that --help lists', ({ rolesmith }) => {
  const [, section] = rolesmith('--help').split('\nCommands:\n');
  const listed = section.match(/(?<=^ {2})[\w-]+/gm);
  expect(Object.keys(COMMANDS).sort()).toEqual(listed.sort());
});

for (const [name, check] of Object.entries(COMMANDS)) {
  test(`rolesmith ${name}`, ({ rolesmith, installed, origin }) =>
    check({ rolesmith, installed, origin }));
}
