import type { PluginLayout } from '../../formats/items/plugins';

export const PLUGINS = {
  manifests: ['.github/plugin/plugin.json', '.plugin/plugin.json'],
  marketplaces: ['.github/plugin/marketplace.json'],
} as const satisfies PluginLayout;
