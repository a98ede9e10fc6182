// The one place outside its own folder where a client is named.

import type { Language } from '../document/language';
import type { Client } from '../formats/client';
import type { ClientFormat } from '../formats/format';
import { agentsMd, agentsMdInstructions, sharedSkill } from './agents-md/client';
import { claudeAgent } from './claude-code/agent';
import { claudeCode, claudeInstructions } from './claude-code/client';
import { claudeCommand, claudeHook, claudeServer, claudeSkill } from './claude-code/items';
import { claudePluginTarget } from './claude-code/plugin-target';
import { claudeRule } from './claude-code/rule';
import { codexAgent } from './codex/agent';
import { codex } from './codex/client';
import { codexSkill } from './codex/items';
import { copilot } from './copilot/client';
import { crewai } from './crewai/client';
import { cursor } from './cursor/client';
import { gemini, geminiInstructions } from './gemini/client';
import { metagpt } from './metagpt/client';
import { opencode } from './opencode/client';
import { roo } from './roo/client';

const DEFINITIONS = [
  claudeCode,
  copilot,
  cursor,
  codex,
  gemini,
  opencode,
  roo,
  agentsMd,
  crewai,
  metagpt,
] as const;

export type ClientId = (typeof DEFINITIONS)[number]['id'];

/** In the order in which they are offered. */
export const CLIENTS: readonly Client[] = DEFINITIONS;

/** The first to recognise a loose file gets it, so those with the most telling signs come first. */
export const CLIENTS_BY_SIGNS: readonly Client[] = [
  agentsMd,
  roo,
  crewai,
  codex,
  opencode,
  cursor,
  gemini,
  copilot,
  claudeCode,
];

/** Roles use its names for tools, and it is the target that is offered first. */
export const CANONICAL_CLIENT: Client = claudeCode;

/** What a file that is surely an agent, but shows no client's signs, is taken for. */
export const PLAINEST_FORMATS: Partial<Record<Language, ClientFormat>> = {
  markdown: claudeAgent,
  toml: codexAgent,
};

export interface Borrowing {
  reader: Client;
  format: ClientFormat;
  /** Against the reader's own namesakes, which have 0. The lowest wins. */
  rank?: number;
  /** The reader follows its `@path` imports. */
  imports?: boolean;
}

/** Who reads whose files. */
export const BORROWINGS: readonly Borrowing[] = [
  { reader: claudeCode, format: agentsMdInstructions, rank: 1, imports: true },

  { reader: copilot, format: claudeAgent },
  { reader: copilot, format: agentsMdInstructions, imports: true },
  { reader: copilot, format: claudeInstructions, imports: true },
  { reader: copilot, format: geminiInstructions },
  { reader: copilot, format: claudeRule },
  { reader: copilot, format: sharedSkill, rank: 1 },
  { reader: copilot, format: claudeSkill, rank: 2 },
  { reader: copilot, format: claudeCommand, rank: 3 },
  { reader: copilot, format: claudeHook },
  { reader: copilot, format: claudeServer, rank: -1 },

  { reader: cursor, format: claudeAgent, rank: 1 },
  { reader: cursor, format: agentsMdInstructions },
  { reader: cursor, format: claudeInstructions },
  { reader: cursor, format: sharedSkill, rank: 1 },
  { reader: cursor, format: claudeSkill, rank: 2 },
  { reader: cursor, format: codexSkill, rank: 3 },
  { reader: cursor, format: claudeHook },

  { reader: codex, format: agentsMdInstructions },
  { reader: codex, format: claudeInstructions },
  { reader: codex, format: geminiInstructions },
  { reader: codex, format: sharedSkill },

  { reader: gemini, format: agentsMdInstructions, imports: true },
  { reader: gemini, format: claudeInstructions, imports: true },
  { reader: gemini, format: sharedSkill, rank: -1 },

  { reader: opencode, format: agentsMdInstructions },
  { reader: opencode, format: claudeInstructions, rank: 1 },
  { reader: opencode, format: sharedSkill, rank: 1 },
  { reader: opencode, format: claudeSkill, rank: 2 },

  { reader: roo, format: agentsMdInstructions },
  { reader: roo, format: sharedSkill, rank: 1 },
];

/** The targets that pack a client's files for others to install. */
export const PACKAGES = [claudePluginTarget] as const;
