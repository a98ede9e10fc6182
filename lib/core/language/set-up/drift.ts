import { groupBy } from '../../document/grouping';
import { joinWords, quote } from '../../document/wording';
import { leavesAny } from '../../permissions/access';
import { ALLOWED } from '../../resolve/fields';
import { projectOf, roleNameOf, type RoleDocument } from '../role-document';
import { sourcePathOf } from '../source-map';
import type { Report } from './loading-findings';

/** Clients' tools differ in detail, so only these are compared. */
const COMPARED: readonly [what: string, tools: string[]][] = [
  ['change files', ['Edit', 'Write']],
  ['run commands', ['Bash']],
  ['use the web', ['WebFetch', 'WebSearch']],
];

function can({ native }: RoleDocument, tools: readonly string[]): boolean {
  return leavesAny(native?.draft?.tools ?? {}, tools);
}

/** Without a list of tools, a client has no way to keep an agent from the web. */
function gainsOver(agent: RoleDocument, twin: RoleDocument): string[] {
  const hasList = agent.native?.format.tools?.allowedKey !== undefined;
  return COMPARED.filter(
    ([, tools]) =>
      can(agent, tools) && !can(twin, tools) && (hasList || !tools.includes('WebFetch')),
  ).map(([what]) => what);
}

/** The same agent, kept by hand for two clients, that may do more in one of them. */
export function reportDrift(documents: readonly RoleDocument[], report: Report): void {
  const twins = groupBy(documents, (document) => {
    const { native, generated, role } = document;
    const isByHand = native?.context.claim && native.format.item === 'agent' && !generated && role;
    return isByHand ? `${projectOf(document) ?? ''} ${roleNameOf(document)}` : undefined;
  });

  for (const group of twins.values()) {
    for (const agent of group) {
      const twin = group.find(
        (other) =>
          other.native?.format.client !== agent.native?.format.client &&
          gainsOver(agent, other).length > 0,
      );
      if (!twin?.native) continue;
      const gains = joinWords(gainsOver(agent, twin));
      report(agent, {
        rule: 'drift/different-limits',
        severity: 'warning',
        path: sourcePathOf(agent, ALLOWED.path),
        onKey: true,
        message: `This agent may ${gains}, and its ${twin.native.format.label} version in ${quote(twin.native.context.source.path)} may not. Give both the same limits.`,
      });
    }
  }
}
