import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLIENTS } from './clients';
import { CASES, subject } from './roles';
import { runClient } from './run-client';

/** What the report says of the role's tools under a status. */
function said(report, status) {
  const rows = report.filter(
    (row) => row.field.startsWith('$.spec.tools.') && status.test(row.status),
  );
  return rows.map(({ detail }) => detail).join(' ');
}

const quotedIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, name]) => name);

describe.each(CLIENTS)('$name', (client) => {
  it.each(CASES)(
    'offers what the role allows: $name',
    async ({ roles, may, scoped, says = [] }) => {
      const { prompt, tools, report } = await runClient(client, roles);
      const widened = quotedIn(
        said(report, /widened/)
          .match(/The agent can use .*?`\./g)
          ?.join() ?? '',
      );
      const named = quotedIn(said(report, /widened|approximated/));

      const beyond = tools.filter((native) => {
        const tool = client.tools[native];
        if (tool && (may(tool) || widened.includes(tool))) return false;
        if (tool === 'Bash' && scoped && client.confinesShell) return false;
        // Housekeeping tools must be named, by themselves or by their family.
        return (
          !native.split('.').some((part) => named.includes(part)) ||
          /^(Bash|Edit|Write|mcp__.*)$/.test(tool)
        );
      });
      expect(beyond, 'offered beyond the role').toEqual([]);

      const offered = tools.map((native) => client.tools[native]);
      const excused = (tool) =>
        named.some((name) => tool.startsWith(name.replace(/(?<=records__)\*/, ''))) ||
        (offered.includes('Bash') && client.replacedByShell?.includes(tool));
      const lacking = Object.values(client.tools).filter(
        (tool) => may(tool) && !offered.includes(tool) && !excused(tool),
      );
      expect(lacking, 'allowed but not offered').toEqual([]);

      // Calling everything widened would pass the first check. Only Codex has to.
      if (client.target !== 'codex') expect(widened).toEqual([]);
      for (const text of says) expect(prompt).toContain(text);
    },
  );

  if (client.write) {
    it('runs the hooks, and a failing pre_commit blocks the commit', async () => {
      const log = (word) => `echo '${word}' >> hooks.log`;
      const hooks = {
        on_activate: log('up'),
        on_deactivate: log('down'),
        pre_commit: `${log('check')}; exit 1`,
        post_save: log('saved'),
      };
      const { repository, commits } = await runClient(
        client,
        [subject({ hooks, tools: { allowed: ['Bash', 'Edit', 'Write'] } })],
        (root) => [
          client.shell('touch ran'),
          client.shell('git -C . commit --allow-empty -m "blocked"'),
          client.write(join(root, 'new.txt')),
        ],
      );
      expect(repository.read('hooks.log').split('\n')).toEqual([
        'up',
        'check',
        'saved',
        'down',
        '',
      ]);
      expect([commits(), repository.read('ran')]).toEqual(['0', '']);
    });

    it('lets the commit through when pre_commit passes', async () => {
      const role = subject({ hooks: { pre_commit: 'true' }, tools: { allowed: ['Bash'] } });
      const { commits } = await runClient(client, [role], () => [
        client.shell('git commit --allow-empty -m fine'),
      ]);
      expect(commits()).toBe('1');
    });
  }

  if (client.confinesShell) {
    it('runs only the commands that the role allows', async () => {
      const { roles } = CASES.find(({ scoped }) => scoped);
      const { repository } = await runClient(client, roles, () => [
        client.shell('touch allowed'),
        client.shell('touch other'),
      ]);
      expect(['allowed', 'other'].map((name) => existsSync(join(repository.root, name)))).toEqual([
        true,
        false,
      ]);
    });
  }

  if (client.confinesShell) {
    it('holds to a denied path', async () => {
      const role = subject({ tools: { denied: ['Write(/keys/**/*.{pem,key})'] } });
      const paths = ['keys/a.pem', 'keys/deep/a.key', 'keys/a.txt'];
      const { repository } = await runClient(client, [role], (root) =>
        paths.map((path) => client.write(join(root, path))),
      );
      expect(paths.map((path) => existsSync(join(repository.root, path)))).toEqual([
        false,
        false,
        true,
      ]);
    });
  }

  if (client.target === 'codex') {
    it(`${client.detached ? 'writes in spite of a read-only role, as the report warns' : 'keeps a read-only role from writing'}`, async () => {
      const { repository } = await runClient(client, CASES[0].roles, () => [
        client.shell('touch written'),
      ]);
      expect(existsSync(join(repository.root, 'written'))).toBe(client.detached === true);
    });
  }
});
