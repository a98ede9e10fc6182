import {
  BookUser,
  Cable,
  FileQuestionMark,
  FileText,
  Landmark,
  ListOrdered,
  Network,
  Puzzle,
  ScrollText,
  Settings2,
  Sparkle,
  SquareSlash,
  UserRound,
  WandSparkles,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import { formatById, kindById } from '@/lib/core/clients/formats';
import type { ItemKind } from '@/lib/core/formats/format';
import type { KindId, ManifestId } from '@/lib/core/kinds/kind';
import type { Colour } from './palette';

interface KindLook {
  one: string;
  many: string;
  icon: LucideIcon;
  colour: Colour;
}

/** In the order in which they are listed. */
export const ITEM_KINDS: Record<ItemKind, KindLook> = {
  agent: { one: 'Agent', many: 'Agents', icon: UserRound, colour: 'accent' },
  skill: { one: 'Skill', many: 'Skills', icon: WandSparkles, colour: 'collaborates' },
  command: { one: 'Command', many: 'Commands', icon: SquareSlash, colour: 'command' },
  instructions: { one: 'Instructions', many: 'Instructions', icon: ScrollText, colour: 'good' },
  settings: { one: 'Settings', many: 'Settings', icon: Settings2, colour: 'ink' },
  hook: { one: 'Hook', many: 'Hooks', icon: Webhook, colour: 'requires' },
  server: { one: 'Server', many: 'Servers', icon: Cable, colour: 'call' },
  plugin: { one: 'Plugin', many: 'Plugins', icon: Puzzle, colour: 'warning' },
  file: { one: 'File', many: 'Files', icon: FileText, colour: 'muted' },
};

const MANIFEST_KINDS: Record<ManifestId, KindLook> = {
  ossa: { one: 'Role', many: 'Roles', icon: UserRound, colour: 'accent' },
  mplp: { one: 'MPLP role', many: 'MPLP roles', icon: Network, colour: 'call' },
  sprite: { one: 'Sprite', many: 'Sprites', icon: Sparkle, colour: 'command' },
  council: { one: 'Council', many: 'Councils', icon: Landmark, colour: 'collaborates' },
  chain: { one: 'Chain', many: 'Chains', icon: ListOrdered, colour: 'requires' },
  roster: { one: 'Roster', many: 'Rosters', icon: BookUser, colour: 'muted' },
};

const UNKNOWN: KindLook = {
  one: 'Missing or unreadable',
  many: 'Missing or unreadable',
  icon: FileQuestionMark,
  colour: 'error',
};

export function lookOfKind(kind: KindId | undefined): KindLook {
  const [item, model] = [formatById(kind)?.item, kindById(kind)?.model];
  if (item) return ITEM_KINDS[item];
  return model ? MANIFEST_KINDS[model] : UNKNOWN;
}

export const ITEM_KIND_IDS = Object.keys(ITEM_KINDS) as ItemKind[];
