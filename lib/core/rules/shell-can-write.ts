import { leavesAny } from '../permissions/access';
import { lineageGrants } from '../permissions/grants';
import { listPolicy } from '../permissions/list-rules';
import { decide } from '../permissions/policy';
import { DENIED } from '../resolve/fields';
import type { Lineage } from '../resolve/lineage';
import { mergeTools } from '../resolve/merge';
import { denyFix } from './fixes';
import type { LineageRule } from './rule';

function onlySeemsReadOnly(lineage: Lineage): boolean {
  const denied = mergeTools(lineage, DENIED) ?? [];
  if (denied.length === 0 || leavesAny({ denied }, ['Write', 'Edit'])) return false;
  return decide(listPolicy(lineageGrants(lineage)), { tool: 'Bash' }).answer !== 'deny';
}

/** Reported on the role where it starts, not again on each descendant. */
export const shellCanWrite: LineageRule = (lineage) => {
  if (
    !onlySeemsReadOnly(lineage) ||
    lineage.parents.some((parent) => onlySeemsReadOnly(parent.lineage))
  )
    return [];
  const message =
    'Write and Edit are denied, but with Bash the agent can still change any file. Deny Bash, or allow only the commands that it needs.';
  const fix = denyFix('Deny Bash', lineage.role.value, ['Bash']);
  return [
    {
      rule: 'tools/shell-can-write',
      severity: 'warning',
      path: DENIED.path,
      onKey: true,
      message,
      fix,
    },
  ];
};
