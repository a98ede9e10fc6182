import { freshDatabase, DIALECTS, startServer } from '../../lib/testing/server';
import { expect, test } from './fixtures';

test('the designer shows text, draws the graph and finds problems in its worker', async ({
  designer,
  page,
}) => {
  await designer.open('code-reviewer');
  await expect(designer.editor).toContainText('name: code-reviewer');
  await expect(designer.node('team-base')).toBeVisible();
  await expect(designer.review.locator('.react-flow__edge').first()).toBeAttached();

  await designer.paste(
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: stray}\nspec:\n  extends: [{role: nobody}]\n',
  );
  await expect(designer.problems).toContainText('nobody');
  expect(page.workers().length).toBeGreaterThan(0);
});

test('the icon and the schemas are served', async ({ request }) => {
  await expect(await request.get('/icon.svg')).toBeOK();
  await expect(await request.get('/schemas/ossa-role.schema.json')).toBeOK();
});

test('the server’s own worker validates', async ({ request }) => {
  const files = [{ path: 'a.role.yaml', text: 'kind: Role' }];
  const response = await request.post('/api/v1/validate', { data: { files } });
  expect(await response.json()).toMatchObject({ valid: false });
});

// Each driver is loaded at its first use, so only a query shows that it was installed.
for (const dialect of DIALECTS) {
  test(`the server reaches ${dialect}`, async ({ installed }) => {
    const cleanUps = [];
    const { env } = await freshDatabase(dialect, (cleanUp) => cleanUps.push(cleanUp));
    const { origin, stop } = await startServer(env, [], installed.command);
    try {
      const health = await fetch(`${origin}/api/health`);
      expect(await health.json()).toMatchObject({ database: 'up' });
    } finally {
      await stop();
      for (const cleanUp of cleanUps) await cleanUp();
    }
  });
}
