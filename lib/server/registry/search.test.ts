import { describe, expect, test } from 'vitest';
import { versioned } from '@/lib/testing/registry';
import { mplp } from '@/lib/testing/roles';
import { DIALECTS } from '@/lib/testing/server';
import { PAGE_SIZE, search } from './search';
import { openRegistry } from './testing/open-registry';

const ODD = 'Über 100%_!\\';
const capabilities = [{ capabilityId: 'api-design', name: 'Design APIs', category: 'planning' }];

describe.each(DIALECTS)('searching on %s', (dialect) => {
  test('by name, label, capability and tool', async () => {
    const registry = await openRegistry(dialect);
    await registry.publish(
      versioned('free@1.0.0', { metadata: { description: 'Helps a reader\0 out' } }),
      versioned('reader@1.0.0', { allowed: ['Read'], metadata: { labels: { team: 'shop' } } }),
      versioned('git@1.0.0', { allowed: ['Bash(git *)'], extensions: { mplp: { capabilities } } }),
      versioned('heir@1.0.0', { parents: ['git'], metadata: { labels: { team: 'shopping' } } }),
      versioned('no-shell@1.0.0', { tools: { denied: ['Bash'] } }),
      { ...mplp(ODD), version: '1.0.0' },
    );
    for (const [query, names] of [
      [{}, ['free', 'git', 'heir', 'no-shell', 'reader', ODD]],
      [{ q: 'READER' }, ['reader', 'free']],
      [{ q: 'out helps\0' }, ['free']],
      [{ q: 'üBER' }, [ODD]],
      [{ q: '%' }, [ODD]],
      [{ q: '!\\' }, [ODD]],
      [{ q: 'g%t' }, []],
      [{ label: 'te_m' }, []],
      [{ label: 'team' }, ['heir', 'reader']],
      [{ label: 'team=shop' }, ['reader']],
      [{ label: 'shopping' }, ['heir']],
      [{ capability: 'API design' }, ['git', 'heir']],
      [{ tool: 'bash' }, ['free', 'git', 'heir']],
      [{ tool: 'Bash(rm *)' }, ['free']],
      [{ tool: 'Bash', label: 'team' }, ['heir']],
    ])
      expect(await registry.find(query), JSON.stringify(query)).toEqual(names);
  });

  test('in pages, and in latest versions only', async () => {
    const registry = await openRegistry(dialect);
    const names = Array.from({ length: PAGE_SIZE + 2 }, (_, index) => `r${index + 10}`);
    await registry.publish(...names.map((name) => versioned(`${name}@1.0.0`)));
    await registry.publish(versioned('r10@2.0.0', { allowed: [] }));
    expect([...(await registry.find()), ...(await registry.find({ page: 2 }))]).toEqual(names);
    const last = await search(registry.database, { tool: 'Read', page: 2 });
    expect(last).toMatchObject({ total: PAGE_SIZE + 1, pages: 2, roles: [{ name: names.at(-1) }] });
  });
});
