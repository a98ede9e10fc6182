import { count } from '@/lib/core/document/wording';
import { stepsOf, type RoleAssignment } from '@/lib/core/review/assignment/assignment';
import type { Candidate } from '@/lib/core/review/assignment/rank';
import { gapsOf, refusalOf, toolNotes } from '@/lib/core/review/assignment/wording';

function block(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`  ${title}`, ...lines.map((line) => line && `    ${line}`)] : [];
}

function candidateLine(candidate: Candidate, index: number): string {
  const gaps = gapsOf(candidate).map(({ label, names }) => `${label}: ${names.join(', ')}.`);
  return `${index + 1}. ${candidate.agent}  ${gaps.join(' ') || 'Fits exactly.'}`;
}

function roleLines(role: RoleAssignment): string[] {
  const { name, agent, step, found, outranked } = role;
  const standing = step === null ? 'blocked' : `step ${step}`;
  const capabilities = role.capabilities.map(
    ({ id, name: title, category }) => `${id}  ${title}${category ? ` (${category})` : ''}`,
  );
  const tools = role.tools.map((tool) =>
    `${tool.tier.padEnd(11)}  ${tool.tool}  ${toolNotes(tool).join('; ')}`.trimEnd(),
  );
  const rest = outranked > 0 ? [`and ${count(outranked, 'more agent')}`] : [];
  return [
    `${name}${agent === null ? '' : ` → ${agent}`} (${standing}${found ? '' : '; required by a match'})`,
    ...block(
      'Blocked',
      role.blockers.map(({ message }) => message),
    ),
    ...block('Requires', role.requires),
    ...block('Capabilities', capabilities),
    ...block('Agents', [...role.candidates.map(candidateLine), ...rest]),
    ...block('Tools to provision', tools),
    ...block('Not provisioned', role.refused.map(refusalOf)),
    ...block('Starting context', role.context?.trimEnd().split(/\r?\n/) ?? []),
    '',
  ];
}

/** Each role in full, then the order, which is what stays on the screen. */
export function matchLines(roles: readonly RoleAssignment[]): string[] {
  if (roles.length === 0) return ['No role matches.'];
  const steps = stepsOf(roles).map((names, index) => `  ${index + 1}. ${names.join(', ')}`);
  const blocked = roles.filter(({ step }) => step === null).map(({ name }) => name);
  return [
    ...roles.flatMap(roleLines),
    'Activation order',
    ...steps,
    ...(blocked.length > 0 ? [`  Blocked: ${blocked.join(', ')}`] : []),
  ];
}
