import type { PluginLayout } from '../../formats/items/plugins';

export const PLUGINS: PluginLayout = { manifests: ['gemini-extension.json'] };
