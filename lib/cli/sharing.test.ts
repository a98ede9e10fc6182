import { expect, it } from 'vitest';
import { decodeLink } from '@/lib/links/link';
import { project } from '../testing/command-line';
import { markdown } from '../testing/imports';

const TOKEN = `ghp_${'a1'.repeat(18)}`;
const SET_UP = {
  '.claude/agents/a.md': markdown('name: a\ndescription: Acts\nskills: [s]'),
  '.claude/skills/s/SKILL.md': markdown('name: s\ndescription: Ships'),
  '.mcp.json': JSON.stringify({ mcpServers: { db: { command: 'db', env: { KEY: TOKEN } } } }),
  'CLAUDE.local.md': 'Mine.\n',
};

const filesIn = (link) => Object.fromEntries(decodeLink(link.split('#').at(-1)).files);

it('shares every item, and what is private or secret only with a yes', () => {
  const { run } = project(SET_UP);
  const { stdout, stderr } = run('share', '.');
  const { 'CLAUDE.local.md': own, ...shared } = SET_UP;
  expect(filesIn(stdout)).toEqual({
    ...shared,
    '.mcp.json': shared['.mcp.json'].replace(TOKEN, 'SECRET_LEFT_OUT'),
  });
  expect(stderr).toMatch(/CLAUDE.local.md is private[^]*\.mcp\.json:1 looks like a GitHub token/);
  expect(filesIn(run('share', '.', '--allow-private', '--allow-secrets').stdout)).toEqual({
    ...shared,
    'CLAUDE.local.md': own,
  });
});

it('starts a link with the address that is set', () => {
  const { run } = project({
    ...SET_UP,
    'rolesmith.config.yaml': 'shareUrl: https://a.example/roles/\n',
  });
  expect(run('share', '.').stdout).toMatch(/^https:\/\/a\.example\/roles\/share#v1\./);
  expect(run('share', '.', '--server', 'https://b.example').stdout).toMatch(
    /^https:\/\/b\.example\/share#/,
  );
  expect(run('share', '.', '--share-url', 'https://c.example/x').stdout).toMatch(
    /^https:\/\/c\.example\/x\/share#/,
  );
  expect(run('share', '.', '--share-url', 'javascript:alert(1)').status).toBe(2);
});

it('replaces an earlier site, and no other files', () => {
  const { run, list, read } = project({
    ...SET_UP,
    'docs/index.html': 'Mine',
    'out/CNAME': 'a.example',
  });
  const refused = run('site', '--out', 'docs');
  expect([refused.status, read('docs/index.html')]).toEqual([1, 'Mine']);
  expect(refused.stderr).toContain('`index.html`');

  expect(run('site', '--out', 'out', '.').status).toBe(0);
  expect(Object.keys(filesIn(read('out/set-up.txt')))).toHaveLength(3);
  expect(run('site', '--out', 'out').status).toBe(0);
  expect(list('out')).toContain('CNAME');
  expect(list('out')).not.toContain('set-up.txt');
  expect(run('site', '--out', 'out', '--base-path', '/"><script>').status).toBe(2);
});

it('keeps the page of 150 long agents that name each other under 2 MB', () => {
  const agents = Array.from({ length: 150 }, (_, index) => {
    const prompt = `Ask the agent-${(index * 7 + 1) % 150} agent.\n${'Say "a" & <b>, in turn.\n'.repeat(900)}`;
    return [
      `.claude/agents/agent-${index}.md`,
      `---\nname: agent-${index}\ndescription: Acts\ntools: Read, Bash\n---\n${prompt}`,
    ];
  });
  const { stdout } = project(Object.fromEntries(agents)).run('report');
  expect(stdout.match(/data-node=/g)).toHaveLength(150);
  expect(Buffer.byteLength(stdout)).toBeLessThan(2_000_000);
});
