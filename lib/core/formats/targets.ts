import { agentsMdTarget } from './agents-md/export';
import { claudeCodeTarget } from './claude-code/export';
import { codexTarget } from './codex/export';
import { copilotTarget } from './copilot/export';
import { crewaiTarget } from './crewai/export';
import { cursorTarget } from './cursor/export';
import type { Target } from './exporting/target';
import { geminiTarget } from './gemini/export';
import { irisTarget } from './iris/export';
import { metagptTarget } from './metagpt/export';
import { mplpTarget } from './mplp/export';
import { opencodeTarget } from './opencode/export';
import { ossaJsonTarget, ossaTarget } from './ossa/export';
import { rooTarget } from './roo/export';

export const TARGETS: readonly Target[] = [
  claudeCodeTarget,
  copilotTarget,
  cursorTarget,
  codexTarget,
  geminiTarget,
  opencodeTarget,
  rooTarget,
  agentsMdTarget,
  crewaiTarget,
  metagptTarget,
  mplpTarget,
  irisTarget,
  ossaTarget,
  ossaJsonTarget,
];

/** Each once, in the order above, so that output does not depend on how they were asked for. */
export function targetsNamed(ids: readonly string[]): Target[] {
  return TARGETS.filter(({ id }) => ids.includes(id));
}
