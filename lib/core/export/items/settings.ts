import { joinWords, quote } from '../../document/wording';
import { policiesOf } from '../../language/permissions/policies';
import { agentPolicy } from '../../language/permissions/agent-policy';
import { writtenIn } from '../../language/permissions/project';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { decide, type Policy, type Rule } from '../../permissions/policy';
import { WHOLE, type Move } from './move';

/** What one file of settings makes of a call, with no personal file beside it. */
export function policyOfSettings(analysis: Analysis, document: RoleDocument): Policy {
  const project = policiesOf(analysis).projectOf(document, document.native?.format.client ?? '');
  return agentPolicy(undefined, { ...project, settings: [writtenIn(document)], servers: [] });
}

export function rulesIn(policy: Policy): Rule[] {
  return policy.layers.flat().filter(({ entry, origin }) => entry !== undefined && origin);
}

function copySettings({ native, fields, out }: Move): void {
  const { path, text } = native.context.source;
  const own = path.slice(native.context.claim?.project.length);
  if (native.format.isText) out.file(own, text);
  for (const [key, value] of Object.entries(fields))
    out.tryAdd({ kind: 'key', path: own, at: [key], value });
  out.report(WHOLE, 'kept');
}

/** The rules that do not arrive are found afterwards, by reading the result again. */
export function writeSettings(move: Move): void {
  const { analysis, document, fields, to, isOwn, root, out } = move;
  if (isOwn && root === undefined) return copySettings(move);
  const policy = policyOfSettings(analysis, document);
  const rules = rulesIn(policy);
  if (rules.length > 0 && root === undefined)
    to.rules?.({ rules, usual: (tool) => decide(policy, { tool }).answer }, out);

  const isWritten = out.pieces.length > 0;
  const ruleKeys = new Set(rules.map(({ origin }) => origin?.path[0]));
  const lack = `${out.label} has no place for ${rules.length > 0 ? 'its rules' : 'these settings'} in a repository.`;
  out.report(
    WHOLE,
    isWritten ? 'approximated' : 'dropped',
    isWritten ? `Its rules are written as ${out.label} spells them.` : lack,
  );
  const rest = Object.keys(fields).filter((key) => key !== '$schema' && !ruleKeys.has(key));
  if (isWritten && rest.length > 0)
    out.report(
      ['settings'],
      'dropped',
      `${out.label} has no place for ${joinWords(rest.map(quote))}.`,
    );
}
