import { sample } from './designer';
import { drawingFaults } from './drawing-faults';
import { expect, expectAccessible, test } from './fixtures';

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

async function editEdge(designer, reference, choice) {
  await designer.button(reference, designer.review).click();
  await designer.page.getByRole('menu').getByText(choice).click();
}

/** Where a node is in the graph, whatever the zoom. */
const placeOf = (designer, name) =>
  designer.node(name).evaluate((node) => node.closest('.react-flow__node').style.transform);

const nodesOf = (designer) => designer.review.locator('[data-kind]');
const edgesOf = (designer, type) => designer.review.locator(`[data-type=${type}]`);
const side = (designer, name) => designer.review.getByRole('region', { name, exact: true });
const faultsOf = (designer) => designer.review.locator('.react-flow').evaluate(drawingFaults);

async function choosePathTo(designer, name) {
  await designer.button('Path to…').click();
  await designer.page.keyboard.type(`${name}\n`);
}

test('Edit shows the open role’s neighbours, and the whole team where it fits', async ({
  designer,
  page,
}) => {
  await expect(nodesOf(designer)).toHaveText([/security-reviewer/, /code-reviewer/, /team-base/]);
  await expect(designer.node('code-reviewer').getByLabel('Can read files')).toBeVisible();
  await expect(designer.node('code-reviewer').getByLabel('Can write files')).toHaveCount(0);
  expect(await faultsOf(designer)).toEqual([]);

  await designer.button('Maximise review').click();
  await expect(nodesOf(designer)).toHaveCount(10);
  await expect.poll(() => faultsOf(designer)).toEqual([]);
  await designer.button('Show in the map').click();
  await expect(page).toHaveURL(/view=map/);
  await expect(designer.node('code-reviewer')).toHaveAttribute('aria-current', 'true');
});

test('a selected item names what it uses and is used by, with the lines', async ({
  designer,
  page,
}) => {
  await designer.showMap();
  await expect(designer.map.locator('[data-label]')).toHaveCount(0);
  await designer.node('code-reviewer').click();
  await expect(side(designer, 'Uses')).toContainText('- role: team-base');
  await expect(side(designer, 'Used by')).toContainText('1 directly, 2 in all');
  await designer.button('through security-reviewer (requires)').click();
  await expect(side(designer, 'Used by')).toContainText('roleId: security-reviewer');
  await expect(designer.map.locator('[data-standing=uses]')).toHaveText([/team-base/]);
  await expect(designer.map.locator('[data-label]').first()).toBeVisible();
  await expectAccessible(page);

  await designer.button('requires', designer.map).click();
  await expect(edgesOf(designer, 'requires')).toHaveCount(0);
  await side(designer, 'Uses').getByText('- role: team-base').click();
  await expect(page.locator('.active-line-number')).toHaveText('9');
  await page.goBack();
  await expect(side(designer, 'Used by')).toContainText('1 directly, 1 in all');
});

test('search, focus and a path narrow the view', async ({ designer, page }) => {
  await designer.showMap();
  await designer.button('Find').click();
  await page.keyboard.type('docs\n');
  await designer.button('Focus').click();
  await expect(nodesOf(designer)).toHaveCount(2);
  await page.getByLabel('Items to show').selectOption('Focus: 2 steps from docs-writer');
  await expect(nodesOf(designer)).toHaveCount(4);

  await choosePathTo(designer, 'security');
  await expect(designer.map).toContainText(
    'docs-writer extends team-base; code-reviewer extends team-base; security-reviewer overrides code-reviewer.',
  );
});

test('a drag adds a dependency as a small edit, and a cycle is refused', async ({ designer }) => {
  await designer.open('docs-writer');
  await designer.showMap();
  await connect(designer, 'docs-writer', 'engineer', 'requires');
  await expect(edgesOf(designer, 'requires')).toHaveCount(2);
  const lines =
    'extensions:\n  mplp:\n    dependencies:\n      - roleId: engineer\n        dependencyType: requires\n';
  expect(await designer.text()).toBe(sample('docs-writer.role.yaml') + lines);
  await designer.page.keyboard.press('ControlOrMeta+z');
  await expect(edgesOf(designer, 'requires')).toHaveCount(1);

  await connect(designer, 'team-base', 'backend-engineer', 'extends');
  await expect(designer.map.getByRole('alert')).toContainText(
    'team-base → backend-engineer → engineer → team-base',
  );
  await expect(designer.map.locator('[data-refused]')).toHaveCount(3);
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
  await editEdge(designer, 'engineer supervises docs-writer', 'collaborates with');
  await expect(designer.editor).toContainText('dependencyType: collaborates');
  await editEdge(designer, 'engineer collaborates with docs-writer', 'Delete');
  await expect(designer.editor).not.toContainText('mplp');
  expect(await designer.text()).toBe(sample('engineer.role.yaml'));

  await editEdge(designer, 'backend-engineer extends engineer', 'Delete');
  await expect(page.getByText('backend-engineer gains access')).toBeVisible();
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

test('a moved item stays put, and edges go round it', async ({ designer, page }) => {
  await designer.showMap();
  const before = await placeOf(designer, 'docs-writer');
  const [[x, y], [nextX]] = [
    await centreOf(designer.node('code-reviewer')),
    await centreOf(designer.node('team-base')),
  ];
  await dragTo(page, designer.node('docs-writer'), [(x + nextX) / 2, y]);
  const moved = await placeOf(designer, 'docs-writer');
  expect(moved).not.toBe(before);
  expect(await faultsOf(designer)).toEqual([]);

  await page.reload();
  expect(await placeOf(designer, 'docs-writer')).toBe(moved);
  await designer.button('Put moved items back').click();
  await expect.poll(() => placeOf(designer, 'docs-writer')).toBe(before);
});

test('imported agents are joined by delegation, handoffs and mentions', async ({
  designer,
  folderOf,
  page,
}) => {
  await designer.convert(
    folderOf({
      '.claude/agents/boss.md': agent('boss', 'Agent(api-designer)', 'Ask qa-expert first.'),
      '.claude/agents/api-designer.md': agent('api-designer', 'Read'),
      '.claude/agents/qa-expert.md': agent('qa-expert', 'Read', 'Tell doc-writer.'),
      '.claude/agents/doc-writer.md': agent('doc-writer', 'Read'),
      '.github/agents/plan.agent.md':
        '---\nname: The Planner\ndescription: p\nhandoffs:\n  - {label: Go, agent: boss}\n---\nPlan.',
    }),
  );
  await designer.button('Add 5 roles').click();
  await designer.open('boss');
  for (const type of ['delegates', 'handoff', 'mentions'])
    await expect(edgesOf(designer, type)).toHaveCount(1);

  await designer.button('Show in the map').click();
  await designer.button('Focus').click();
  await expect(nodesOf(designer)).toHaveCount(4);
  await page.getByLabel('Items to show').selectOption('Focus: 2 steps from boss');
  await expect(nodesOf(designer)).toHaveCount(5);
  await choosePathTo(designer, 'doc-writer');
  await expect(designer.map).toContainText(
    'boss mentions qa-expert; qa-expert mentions doc-writer.',
  );

  await editEdge(designer, 'boss mentions qa-expert', 'requires qa-expert');
  await expect(edgesOf(designer, 'requires')).toHaveCount(1);
  await designer.button('mentions', designer.map).click();
  await expect(designer.map).toContainText('No edge that is switched on connects');
});

test('the map is grouped, and saved in four formats', async ({ designer, page }) => {
  await designer.field('Name').fill('a<b>&"c');
  await designer.showMap();
  await page.getByLabel('Groups').selectOption('By what they can do');
  await expect(designer.map.locator('[data-group="Can run commands"]')).toBeAttached();
  const save = async (format) => {
    await designer.button('Save the map').click();
    return (await designer.download(page.getByRole('menuitem', { name: format }))).bytes;
  };
  const svg = String(await save('SVG'));
  expect(svg).toContain('a&lt;b&gt;&amp;&quot;c');
  expect(svg).toContain('Can run commands');
  expect(svg).not.toContain('var(');
  expect((await save('PNG')).subarray(1, 4).toString()).toBe('PNG');
  const mermaid = String(await save('Mermaid'));
  expect(mermaid).toContain('["a#60;b#62;#38;#34;c"]');
  expect(mermaid).toMatch(/^flowchart LR\n[^]*subgraph g\d\["Can run commands"\]/);
  expect(String(await save('DOT'))).toContain('label="a<b>&amp;\\"c"');
});

test('a large family opens as groups that expand, and is kept as it was left', async ({
  designer,
  folderOf,
}) => {
  const role = (index) => {
    const spec = index === 0 ? '{}' : `{extends: [{role: knot-${Math.floor((index - 1) / 2)}}]}`;
    return `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: knot-${index}}\nspec: ${spec}\n`;
  };
  const roles = Array.from({ length: 301 }, (_, index) => role(index));
  await designer.drop(`${folderOf({ 'knots.yaml': roles.join('---\n') })}/knots.yaml`);
  await expect(nodesOf(designer)).toHaveText([/knot-[12]/, /knot-[12]/, /knot-0/]);
  await designer.showMap();
  await expect(designer.map.locator('[data-kind]:not([data-kind=group])')).toHaveCount(0);
  expect(await faultsOf(designer)).toEqual([]);

  await designer.role('knot-7').click();
  await expect(designer.node('knot-7')).toBeInViewport({ ratio: 0.99 });
  await expect(designer.map.getByLabel('Minimap')).toBeVisible();
  await designer.button('Zoom in').click();
  expect(await faultsOf(designer)).toEqual([]);
  const place = await designer.node('knot-7').boundingBox();
  await designer.button('Changes').click();
  await designer.showMap();
  await expect.poll(() => designer.node('knot-7').boundingBox()).toEqual(place);

  await designer.button('Collapse all').click();
  await expect(designer.node('knot-7')).toHaveCount(0);
});
