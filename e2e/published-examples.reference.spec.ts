import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFERENCE } from '../lib/testing/reference';
import { expect, test } from './fixtures';

const upstream = (path) => join(REFERENCE, 'spec/upstream', path);

test('the published examples are opened, fixed, edited, downloaded and shared', async ({
  designer,
  otherBrowser,
}) => {
  await designer.drop(
    upstream('ossa'),
    upstream('mplp/early/Role.example.json'),
    upstream('mplp/v1.0.0/examples'),
  );
  for (const name of ['drupal-developer', 'security-auditor', 'role-planner-001', 'test-agent']) {
    await expect(designer.role(name)).toBeVisible();
  }

  await designer.role('platform-operator').click();
  await designer.button('Put it in quotes', designer.form).click();
  await expect(designer.field('Constraint 1')).toBeVisible();
  await designer.button('Create typescript-developer, with no tools', designer.form).click();
  await expect(designer.role('typescript-developer')).toBeVisible();
  await expect(designer.problems).not.toContainText('There is no role');

  await designer.field('Version').fill('1.1.0');
  await designer.typeAtEnd('# reviewed');
  const original = readFileSync(upstream('ossa/platform-operator.role.yaml'), 'utf8');
  const expected = `${original.replace(/API-first.*/, '"$&"').replace('1.0.0', '1.1.0')}# reviewed`;
  expect(await designer.text()).toBe(expected);

  await otherBrowser.visit(await designer.link());
  await expect(otherBrowser.role('typescript-developer')).toBeVisible();
  expect(await otherBrowser.text()).toBe(expected);
});
