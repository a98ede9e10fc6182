import { GUARD, type Client } from '../../formats/client';
import { CURSOR, cursorAgent } from './agent';
import { writeCursor } from './export';
import { cursorRule } from './rule';

export const cursor = {
  ...CURSOR,
  evidence: 'documentation',
  folders: ['.cursor'],
  formats: [cursorRule, cursorAgent],
  settings: { harmless: ['is_background', 'alwaysApply'], scales: { readonly: GUARD } },
  loadsForeignAgent: ({ source }) => source.hasHeader,
  foreignAgentCaveat: 'heeds no tool list',
  write: writeCursor,
} as const satisfies Client;
