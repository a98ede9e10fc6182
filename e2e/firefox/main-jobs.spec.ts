import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { markdown } from '../../lib/testing/imports';
import { writeFolder } from '../fixtures';
import { test } from './fixtures';

const [EDITOR, DIALOG] = ['.view-lines', '[role=dialog]'];

test('a role is edited, checked, kept, drawn, exported and shared', async ({ serve, visit }) => {
  const designer = await visit(await serve());
  const { page } = designer;
  await designer.expectText(EDITOR, 'name: code-reviewer');
  await designer.fill('Version', '7.7.7');
  await designer.expectText(EDITOR, 'version: 7.7.7');

  await page.locator('.view-line ::-p-text(7.7.7)').click();
  await page.keyboard.press('End');
  await page.keyboard.type('x');
  await designer.expectText('body', '1 error');
  await page.keyboard.press('Backspace');
  await designer.expectText('body', 'No problems');
  await designer.expectText('body', 'Saved in this browser');

  await page.reload();
  await designer.expectText(EDITOR, 'version: 7.7.7');
  await designer.click('Map');
  await designer.expectText('.react-flow__node', 'release-manager');

  await designer.click('Export');
  await designer.expectText(DIALOG, 'built by the server');
  await page.keyboard.press('Escape');
  await page.waitForSelector(DIALOG, { hidden: true });

  await designer.click('Share');
  const link = await page.waitForFunction(
    () => [...document.querySelectorAll('input')].find(({ value }) => /#v1\./.test(value))?.value,
  );
  const reader = await visit(await link.jsonValue());
  await reader.expectText(EDITOR, 'version: 7.7.7');
});

test('an agent of a repository is edited in place', async ({ serve, visit }, testInfo) => {
  const path = '.claude/agents/scout.md';
  const text = markdown('name: scout\ndescription: Looks\ntools: Read');
  const root = writeFolder(testInfo.outputPath('repo'), { [path]: text });
  const designer = await visit(await serve(root));
  await designer.click('Edit');
  await designer.expectText(EDITOR, 'name: scout');
  await designer.fill('Description', 'Finds');
  await expect
    .poll(() => readFileSync(join(root, path), 'utf8'))
    .toBe(text.replace('Looks', 'Finds'));

  await designer.click('Permissions');
  await designer.expectText('[role=grid]', 'scout');
});
