import { GUARD, type Client } from '../../formats/client';
import { CURSOR, cursorAgent } from './agent';
import { writeCursor } from './export';
import { CURSOR_SPELLING } from './item-spelling';
import { CURSOR_ITEMS, CURSOR_TAKES } from './items';
import { cursorPolicy } from './policy';
import { cursorRule } from './rule';

export const cursor = {
  ...CURSOR,
  evidence: 'documentation',
  folders: ['.cursor'],
  formats: [cursorRule, cursorAgent, ...CURSOR_ITEMS],
  takes: CURSOR_TAKES,
  policy: cursorPolicy,
  items: CURSOR_SPELLING,
  settings: { harmless: ['is_background', 'alwaysApply'], scales: { readonly: GUARD } },

  foreignAgentCaveat: 'ignores its tool list',
  projectSettings: { limits: ['permissions', 'terminalAllowlist', 'mcpAllowlist'] },
  write: writeCursor,
} as const satisfies Client;
