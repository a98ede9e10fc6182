import type { Client } from '../../formats/client';
import { ROO, rooMode } from './agent';
import { writeRoo } from './export';

export const roo = {
  ...ROO,
  evidence: 'documentation',
  folders: ['.roo'],
  formats: [rooMode],
  builtInAgents: ['code', 'architect', 'ask', 'debug', 'orchestrator'],
  settings: { harmless: ['slug', 'whenToUse', 'source'], limits: ['groups'] },
  write: writeRoo,
} as const satisfies Client;
