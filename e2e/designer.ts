import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** The workbench, as a user sees it. */
export class Designer {
  constructor(page) {
    this.page = page;
    const pane = (name) => page.getByRole('region', { name, exact: true });
    this.roles = pane('Roles');
    this.form = pane('Form');
    this.editor = pane('Text').locator('.view-lines');
    this.map = pane('Map');
    // Whichever is in view: the third pane of Edit, or a view that has the whole area.
    this.review = page.getByRole('region', { name: /^(Review|Map|Permissions|Changes|Try)$/ });
    this.problems = pane('Problems');
    this.dialog = page.getByRole('dialog');
  }

  async visit(address) {
    await this.page.goto(address);
    return this.edit();
  }

  /** Goes to the view Edit, since a repository opens in Overview, and opens the list of problems. */
  async edit() {
    const tab = this.button('Edit', this.page.getByRole('navigation', { name: 'Views' }));
    await tab.click();
    await expect(this.form).toBeVisible();
    const closed = this.problems.getByTitle('Show the problems');
    if (await closed.isVisible()) await closed.click();
    await expect(this.editor).toContainText(/\w/);
    await expect(this.page.getByLabel('File as plain text')).toHaveCount(0);
    return this;
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label) {
    return this.form
      .getByLabel(label, { exact: true })
      .and(this.page.locator('input, textarea, select'));
  }

  role(name) {
    return this.roles
      .getByRole('button')
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  node(name) {
    return this.review.getByTitle(name, { exact: true });
  }

  async open(name) {
    await this.role(name).click();
    await expect(this.form.locator('input, textarea').first()).toHaveValue(name);
  }

  async choose(trigger, item) {
    await this.page.getByRole('button', { name: trigger }).click();
    await this.page.getByRole('menu').getByText(item).click();
  }

  /** A real drop from the file manager, which can carry folders. */
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 700, y: 300, data });
    }
  }

  /** Converts a folder or a zip into the open workspace. */
  async convert(path) {
    const item = path.endsWith('.zip') ? 'Files or a zip…' : /^A folder…$/;
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.choose(/^Import$/, item),
    ]);
    await chooser.setFiles(path);
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  async typeAtEnd(text) {
    await this.editor.click();
    await this.page.keyboard.press('ControlOrMeta+End');
    await this.page.keyboard.type(text);
  }

  async download(button = this.button('Download', this.dialog)) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async exportManifests() {
    await this.button('Export').click();
    await this.dialog.getByRole('radio', { name: 'Manifests' }).click();
  }

  /** The open role's exact text, by way of the Export dialog. */
  async text() {
    await this.exportManifests();
    const { bytes } = await this.download();
    await this.button('Close', this.dialog).click();
    return bytes.toString();
  }

  async run(command) {
    // Shortcuts rest while a dialog is open.
    await expect(this.dialog).toHaveCount(0);
    await this.page.keyboard.press('ControlOrMeta+k');
    await this.dialog.getByRole('combobox').fill(command);
    await this.dialog.getByRole('option').filter({ hasText: command }).first().click();
  }

  /** Shows the Map, and waits until it is drawn. */
  async showMap() {
    await this.button('Map').click();
    await this.mapDrawn();
  }

  async mapDrawn() {
    await expect(this.map).toHaveAttribute('aria-busy', 'false');
  }

  /** A view, or a tab of the Review pane. */
  async show(tab) {
    await this.run(`Show ${tab}`);
  }

  async link() {
    await this.button('Share').click();
    const input = this.dialog.getByLabel('Link', { exact: true });
    await expect(input).toHaveValue(/#v1\./);
    return input.inputValue();
  }
}

export const sample = (name) => readFileSync(`examples/team/${name}`, 'utf8');
