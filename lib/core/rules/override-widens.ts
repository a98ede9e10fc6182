import type { RuleId } from '../catalogue/catalogue';
import type { Finding } from '../document/problem';
import type { Path } from '../document/value';
import { joinWords, quote } from '../document/wording';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import { ALLOWED, DENIED } from '../resolve/fields';
import { mergeTools } from '../resolve/merge';
import { isCovered } from '../tools/algebra';
import { denyFix } from './fixes';
import type { LineageRule } from './rule';

function warning(rule: RuleId, path: Path, message: string): Finding {
  return { rule, severity: 'warning', path, message };
}

function list(tools: string[]): string {
  return joinWords(tools.length > 8 ? [...tools.slice(0, 6).map(quote), 'more'] : tools.map(quote));
}

/** `override` is the one way for a child to get more than its parent has, so it is never silent. */
export const overrideWidens: LineageRule = (lineage) =>
  lineage.parents
    .filter(({ override }) => override)
    .flatMap(({ lineage: parent, index }) => {
      const path = [...EXTENDS_PATH, index, 'override'];
      const name = quote(parent.role.name);
      const findings: Finding[] = [];

      const denied = mergeTools(lineage, DENIED) ?? [];
      const lifted = (mergeTools(parent, DENIED) ?? []).filter((tool) => !isCovered(tool, denied));
      if (lifted.length > 0) {
        const message = `This override lifts the denial of ${list(lifted)} by ${name}. To keep it, repeat it under \`denied\`.`;
        const fix = denyFix('Keep the denial', lineage.role.value, lifted);
        findings.push({ ...warning('extends/denial-lifted', path, message), fix });
      }

      const limit = mergeTools(parent, ALLOWED);
      const allowed = mergeTools(lineage, ALLOWED) ?? [];
      const gained = limit ? allowed.filter((tool) => !isCovered(tool, limit)) : [];
      if (gained.length > 0) {
        const message = `This override allows ${list(gained)}, which ${name} does not. If that is not meant, switch the override off.`;
        findings.push(warning('extends/allowed-widened', path, message));
      }
      return findings;
    });
