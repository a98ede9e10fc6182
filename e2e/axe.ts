import AxeBuilder from '@axe-core/playwright';

export const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds in the page, or `within` a selector. Without `tags`, by its best practices too. */
export async function violationsOn(page, { within, tags } = {}) {
  // Sending axe's source takes longer than most checks, so a page gets it once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource })
    // Its other mode opens a page for each check, which only frames from another origin need.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
  if (tags) axe.withTags(tags);
  if (within) axe.include(within);
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}
