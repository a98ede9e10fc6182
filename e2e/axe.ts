import AxeBuilder from '@axe-core/playwright';

/** Its other mode opens a page for each check, which only frames from another origin need. */
export const axeOn = (page) => new AxeBuilder({ page }).setLegacyMode();
