import {
  Cable,
  FileText,
  Puzzle,
  ScrollText,
  Settings2,
  SquareSlash,
  UserRound,
  WandSparkles,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import type { ItemKind } from '@/lib/core/formats/format';

/** In the order in which they are listed. */
export const ITEM_KINDS: Record<ItemKind, { one: string; many: string; icon: LucideIcon }> = {
  agent: { one: 'Agent', many: 'Agents', icon: UserRound },
  skill: { one: 'Skill', many: 'Skills', icon: WandSparkles },
  command: { one: 'Command', many: 'Commands', icon: SquareSlash },
  instructions: { one: 'Instructions', many: 'Instructions', icon: ScrollText },
  settings: { one: 'Settings', many: 'Settings', icon: Settings2 },
  hook: { one: 'Hook', many: 'Hooks', icon: Webhook },
  server: { one: 'Server', many: 'Servers', icon: Cable },
  plugin: { one: 'Plugin', many: 'Plugins', icon: Puzzle },
  file: { one: 'File', many: 'Files', icon: FileText },
};

export const ITEM_KIND_IDS = Object.keys(ITEM_KINDS) as ItemKind[];
