import type { Client } from '../../formats/client';
import { ROO, rooMode } from './agent';
import { writeRoo } from './export';
import { ROO_SPELLING } from './item-spelling';
import { ROO_ITEMS, ROO_TAKES } from './items';
import { rooPolicy } from './policy';

export const roo = {
  ...ROO,
  evidence: 'documentation',
  folders: ['.roo'],
  formats: [rooMode, ...ROO_ITEMS],
  takes: ROO_TAKES,
  policy: rooPolicy,
  items: ROO_SPELLING,
  builtInAgents: ['code', 'architect', 'ask', 'debug', 'orchestrator'],
  settings: { harmless: ['slug', 'whenToUse', 'source'], limits: ['groups'] },
  write: writeRoo,
} as const satisfies Client;
