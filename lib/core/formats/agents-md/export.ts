import { byteLength } from '../../document/limits';
import { standingText } from '../exporting/activation';
import type { ExportRole } from '../exporting/export-role';
import { FIELD } from '../exporting/fields';
import type { Output } from '../exporting/output';
import type { Target } from '../exporting/target';

const CODEX_READS_BYTES = 32_768;

/** Writes a role as a section of a file that a tool always loads. */
export function addStandingSection(
  role: ExportRole,
  out: Output,
  path: string = 'AGENTS.md',
): void {
  const text = standingText(role, out);
  out.add({ kind: 'section', path, id: role.name, text });
  if (path === 'AGENTS.md' && byteLength(text) > CODEX_READS_BYTES) {
    out.check(
      'warning',
      'target/prompt-length',
      FIELD.name,
      'Codex reads only the first 32 KiB of AGENTS.md, and this role alone is longer.',
    );
  }
}

export const agentsMdTarget: Target = {
  id: 'agents-md',
  label: 'AGENTS.md',
  evidence: 'documentation',
  write: (role, out) => addStandingSection(role, out),
};
