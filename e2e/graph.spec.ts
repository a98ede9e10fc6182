import { sample } from './designer';
import { expect, test } from './fixtures';

const agent = (name, tools, body = 'Go.') =>
  `---\nname: ${name}\ndescription: ${name}\ntools: ${tools}\n---\n${body}\n`;

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function dragTo(page, source, target) {
  await source.hover();
  await page.mouse.down();
  await page.mouse.move(...target, { steps: 6 });
  await page.mouse.up();
}

async function connect(designer, from, to, choice) {
  await designer.node(from).hover();
  const handle = designer.node(from).locator('..').getByTitle('Drag to another role');
  await dragTo(designer.page, handle, await centreOf(designer.node(to)));
  await designer.page.getByRole('menuitemradio', { name: `${choice} ${to}` }).click();
}

async function editReference(designer, reference, choice) {
  await designer.button(reference, designer.review).click();
  await designer.page.getByRole('menu').getByText(choice).click();
}

/** Where a node is in the graph, whatever the zoom. */
const placeOf = (designer, name) =>
  designer.node(name).evaluate((node) => node.closest('.react-flow__node').style.transform);

const nodesOf = (designer) => designer.review.locator('[data-kind]');

test('the open role lights up what it depends on and all that it affects', async ({ designer }) => {
  await designer.open('code-reviewer');
  const lit = (standing) => designer.review.locator(`[data-standing=${standing}]`);
  await expect(lit('dependsOn')).toHaveText([/team-base/]);
  await expect(lit('reaches')).toHaveText([/release-manager/, /security-reviewer/]);
  await expect(designer.node('code-reviewer').getByLabel('Can read files')).toBeVisible();
  await expect(designer.node('code-reviewer').getByLabel('Can write files')).toHaveCount(0);

  await designer.button('requires', designer.review).click();
  await expect(designer.review.locator('[data-type=requires]')).toHaveCount(0);
});

test('search, focus and a path narrow the view', async ({ designer, page }) => {
  await designer.button('Find in the graph').click();
  await page.keyboard.type('docs\n');
  await expect(designer.field('Name')).toHaveValue('docs-writer');
  await page.getByLabel('Roles to show').selectOption('Focus: 1 step');
  await expect(nodesOf(designer)).toHaveCount(2);
  await page.getByLabel('Roles to show').selectOption('Focus: 2 steps');
  await expect(nodesOf(designer)).toHaveCount(4);

  await designer.button('Path to another role').click();
  await page.keyboard.type('security\n');
  await expect(designer.review).toContainText(
    'docs-writer extends team-base; code-reviewer extends team-base; security-reviewer overrides code-reviewer.',
  );
});

test('a drag adds a reference as a small edit, and a cycle is refused', async ({ designer }) => {
  await designer.open('docs-writer');
  await connect(designer, 'docs-writer', 'engineer', 'requires');
  await expect(designer.review.locator('[data-type=requires]')).toHaveCount(2);
  const lines =
    'extensions:\n  mplp:\n    dependencies:\n      - roleId: engineer\n        dependencyType: requires\n';
  expect(await designer.text()).toBe(sample('docs-writer.role.yaml') + lines);
  await designer.page.keyboard.press('ControlOrMeta+z');
  await expect(designer.review.locator('[data-type=requires]')).toHaveCount(1);

  await connect(designer, 'team-base', 'backend-engineer', 'extends');
  await expect(designer.review.getByRole('alert')).toContainText(
    'team-base → backend-engineer → engineer → team-base',
  );
  await expect(designer.review.locator('[data-refused]')).toHaveCount(3);
  await expect(designer.problems).toContainText('No problems');
});

test('the keyboard adds, retypes and deletes references, and a widening is told', async ({
  designer,
  page,
}) => {
  await designer.open('engineer');
  await page.keyboard.press('Alt+a');
  await designer.dialog.locator('select').selectOption('supervises');
  await designer.dialog.getByPlaceholder('Find a role').fill('docs');
  await page.keyboard.press('Enter');
  await designer.button('List the dependencies').click();
  await editReference(designer, 'engineer supervises docs-writer', 'collaborates with');
  await expect(designer.editor).toContainText('dependencyType: collaborates');
  await editReference(designer, 'engineer collaborates with docs-writer', 'Delete');
  await expect(designer.editor).not.toContainText('mplp');
  expect(await designer.text()).toBe(sample('engineer.role.yaml'));

  await editReference(designer, 'backend-engineer extends engineer', 'Delete');
  await expect(page.getByText('This widens backend-engineer')).toBeVisible();
});

test('a child and a missing role are created from the graph', async ({ designer, page }) => {
  await designer.choose('Add to the graph', 'New child role');
  await designer.dialog.getByLabel('Name').fill('intern');
  await page.keyboard.press('Enter');
  await expect(designer.field('Role')).toHaveValue('code-reviewer');
  await designer.field('Role').fill('mentor');
  await designer.node('mentor').click();
  await page.getByRole('menuitem', { name: 'Create mentor' }).click();
  await expect(designer.problems).toContainText('No problems in 12 roles');
});

test('typing moves nothing, and a moved node stays put', async ({ designer, page }) => {
  await page.clock.install();
  const before = await placeOf(designer, 'code-reviewer');
  await page.clock.pauseAt(Date.now() + 60_000);
  await designer.field('Role').fill('team-b');
  await expect(designer.node('team-b')).toContainText('Missing');
  await page.clock.runFor(1000);
  await designer.field('Role').fill('team-bas');
  await expect(designer.node('team-bas')).toContainText('Missing');
  expect(await placeOf(designer, 'code-reviewer')).toBe(before);
  await page.clock.resume();
  await expect.poll(() => placeOf(designer, 'code-reviewer')).not.toBe(before);

  const [x, y] = await centreOf(designer.node('docs-writer'));
  await dragTo(page, designer.node('docs-writer'), [x - 20, y - 70]);
  const moved = await placeOf(designer, 'docs-writer');
  await designer.field('Role').fill('team-base');
  await expect.poll(() => placeOf(designer, 'code-reviewer')).toBe(before);
  await page.reload();
  expect(await placeOf(designer, 'docs-writer')).toBe(moved);
  await designer.choose('Arrange', 'Put moved nodes back');
  await expect.poll(() => placeOf(designer, 'docs-writer')).not.toBe(moved);
});

test('imported agents are tied by delegation, handoffs and mentions', async ({
  designer,
  folderOf,
  page,
}) => {
  await designer.convert(
    folderOf({
      '.claude/agents/boss.md': agent('boss', 'Agent(api-designer)', 'Ask qa-expert first.'),
      '.claude/agents/api-designer.md': agent('api-designer', 'Read'),
      '.claude/agents/qa-expert.md': agent('qa-expert', 'Read'),
      '.github/agents/plan.agent.md':
        '---\nname: The Planner\ndescription: p\nhandoffs:\n  - {label: Go, agent: boss}\n---\nPlan.',
    }),
  );
  await designer.button('Add 4 roles').click();
  await designer.open('boss');
  await page.getByLabel('Roles to show').selectOption('Focus: 1 step');
  for (const relation of ['delegates', 'handoff', 'mentions'])
    await expect(designer.review.locator(`[data-type=${relation}]`)).toHaveCount(1);

  await designer.review.locator('[data-type=mentions] text').click({ force: true });
  await page.getByRole('menuitemradio', { name: 'requires qa-expert' }).click();
  await expect(designer.review.locator('[data-type=requires]')).toHaveCount(1);
  await expect(designer.review.locator('[data-type=mentions]')).toHaveCount(0);
});

test('the graph is grouped, and saved in four formats', async ({ designer, page }) => {
  await designer.field('Name').fill('a<b>&"c');
  await designer.choose('Arrange', 'By what they can do');
  await expect(designer.review.locator('[data-group="Can run commands"]')).toBeAttached();
  const save = async (format) => {
    await designer.button('Save the graph').click();
    return (await designer.download(page.getByRole('menuitem', { name: format }))).bytes;
  };
  const svg = String(await save('SVG'));
  expect(svg).toContain('a&lt;b&gt;&amp;"c');
  expect(svg).toContain('Can run commands');
  expect(svg).not.toContain('var(');
  expect((await save('PNG')).subarray(1, 4).toString()).toBe('PNG');
  expect(String(await save('Mermaid'))).toContain('["a#60;b#62;#38;#34;c"]');
  expect(String(await save('DOT'))).toContain('label="a<b>&amp;\\"c"');
});

test('a tangle starts with the neighbours of the open role', async ({ designer, folderOf }) => {
  const role = (index) => {
    const spec = index === 0 ? '{}' : `{extends: [{role: knot-${Math.floor((index - 1) / 2)}}]}`;
    return `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: knot-${index}}\nspec: ${spec}\n`;
  };
  const roles = Array.from({ length: 301 }, (_, index) => role(index));
  await designer.drop(`${folderOf({ 'knots.yaml': roles.join('---\n') })}/knots.yaml`);
  await expect(designer.review).toContainText('301 roles hang together');
  const nodes = designer.review.locator('.react-flow__node');
  await expect(nodes).toHaveText([/knot-0/, /knot-1/, /knot-2/]);
  await designer.node('knot-1').click();
  await expect(nodes).toHaveText([/knot-0/, /knot-1/, /knot-3/, /knot-4/]);

  await designer.review.getByLabel('Roles to show').selectOption('All roles');
  await expect(designer.review).not.toContainText('hang together');
  await expect(designer.review.getByLabel(/minimap/i)).toBeVisible();
});
