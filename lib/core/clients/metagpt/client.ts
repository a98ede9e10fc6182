import type { Client } from '../../formats/client';
import { writeMetagpt } from './export';

export const metagpt = {
  id: 'metagpt',
  label: 'MetaGPT',
  evidence: 'documentation',
  formats: [],
  write: writeMetagpt,
} as const satisfies Client;
