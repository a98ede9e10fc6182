import type { PluginLayout } from '../../formats/items/plugins';

export const PLUGINS: PluginLayout = {
  manifests: ['.cursor-plugin/plugin.json'],
  marketplaces: ['.cursor-plugin/marketplace.json'],
};
