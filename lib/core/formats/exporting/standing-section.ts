import { byteLength } from '../../document/limits';
import { standingText } from '../exporting/activation';
import type { ExportRole } from '../exporting/export-role';
import { FIELD } from '../exporting/fields';
import type { Output } from '../exporting/output';

const MOST_BYTES_READ = 32_768;

/** Writes a role as a section of a file that a tool always loads. */
export function addStandingSection(
  role: ExportRole,
  out: Output,
  path: string = 'AGENTS.md',
): void {
  const text = standingText(role, out);
  out.add({ kind: 'section', path, id: role.name, text });
  if (path === 'AGENTS.md' && byteLength(text) > MOST_BYTES_READ) {
    out.check(
      'warning',
      'target/prompt-length',
      FIELD.name,
      'Some clients read only the first 32 KiB of AGENTS.md, and this role alone is longer.',
    );
  }
}
