import { agentsMdFormat } from './agents-md/import';
import { claudeCodeFormat } from './claude-code/import';
import { codexFormat } from './codex/import';
import { copilotFormat } from './copilot/import';
import { crewaiFormat } from './crewai/import';
import { cursorFormat } from './cursor/import';
import type { Format } from './format';
import { geminiFormat } from './gemini/import';
import { mplpFormat } from './mplp/to-ossa';
import { opencodeFormat } from './opencode/import';
import { rooFormat } from './roo/import';

/** The first to recognise a file gets it, so those with the most telling signs come first. */
export const FORMATS: readonly Format[] = [
  agentsMdFormat,
  rooFormat,
  crewaiFormat,
  mplpFormat,
  codexFormat,
  opencodeFormat,
  cursorFormat,
  geminiFormat,
  copilotFormat,
  claudeCodeFormat,
];
