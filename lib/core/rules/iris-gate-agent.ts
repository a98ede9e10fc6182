import type { RuleId } from '../catalogue/catalogue';
import type { Finding } from '../document/problem';
import { listAt, textAt, valueAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { repeatsIn } from './repeats';
import type { DocumentRule } from './rule';

const WITHOUT_AUTHORITY = ['documenter', 'test-architect'];

function error(rule: RuleId, path: Path, message: string): Finding {
  return { rule, severity: 'error', path, message };
}

function checkAgent(council: Value, uuid: Value, index: number): Finding[] {
  const path = ['gate_agents', index];
  const member = listAt(council, ['sprites']).find((sprite) => textAt(sprite, ['id']) === uuid);
  if (typeof uuid !== 'string') return [];
  if (member === undefined) {
    const message = `The gate agent ${quote(uuid)} is not among this council’s \`sprites\`. Name a member’s id.`;
    return [error('iris/gate-agent', path, message)];
  }
  const [name, role = ''] = [quote(textAt(member, ['name']) ?? uuid), textAt(member, ['role'])];
  if (WITHOUT_AUTHORITY.includes(role)) {
    const message = `${name} is a ${role}, and may not hold gate authority. Choose a planner, an architect, a reviewer or an operator.`;
    return [error('iris/gate-authority', path, message)];
  }
  if (valueAt(member, ['gate_authority']) !== false) return [];
  const message = `${name} has \`gate_authority: false\`. Change that, or choose another member.`;
  return [error('iris/gate-authority', path, message)];
}

export const gateAgent: DocumentRule = (council, kind) => {
  if (!kind.gateAgentsPath) return [];
  const agents = valueAt(council, kind.gateAgentsPath);
  const repeats = repeatsIn(council, ['sprites'], 'id').map(({ path }) =>
    error('iris/repeated-member', path, 'Another member has this id too. Each needs its own.'),
  );
  if (!Array.isArray(agents)) return repeats;
  if (agents.length > 0)
    return [...repeats, ...agents.flatMap((uuid, index) => checkAgent(council, uuid, index))];
  // The schema allows none, and the IRIS service does not.
  const message =
    'This council has no gate agent, and IRIS creates none without one. Name a member’s id.';
  return [
    ...repeats,
    { rule: 'iris/gate-agent', severity: 'warning', path: ['gate_agents'], message },
  ];
};
