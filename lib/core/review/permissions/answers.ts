import { ABILITIES, abilityOf, abilityThrough } from '../../permissions/access';
import { cellOf, holdingIn, type Holding } from './cells';
import type { Delegation } from './delegation';
import type { Subject } from './subjects';
import type { Answer, Question } from './types';

/** The tools that a question is about. */
export function toolsAskedBy(question: Question): readonly string[] {
  return 'tool' in question ? [question.tool] : ABILITIES[question.ability].tools;
}

interface OwnAnswer extends Pick<Answer, 'through' | 'asks' | 'servers'> {
  holding?: Holding;
}

function ownAnswer({ policy }: Subject, question: Question): OwnAnswer {
  if (!policy) return { holding: { grade: 'unknown' }, through: [] };
  if ('tool' in question) {
    const cell = cellOf(policy, question.tool);
    const holding = holdingIn(cell);
    const through = holding && cell.only.length === 0 ? [question.tool] : cell.only;
    return { holding, through, asks: cell.state === 'asks' && cell.approved.length === 0 };
  }

  const ability = abilityOf(policy, question.ability);
  if (ability) {
    const { limited, through, asks } = ability;
    return {
      holding: limited ? { grade: 'limited', extent: through.join() } : { grade: 'full' },
      through,
      asks,
    };
  }
  // Nobody knows what a server's tools do.
  const servers =
    question.ability === 'delegate'
      ? []
      : policy.servers.filter((name) => abilityThrough(policy, [`mcp__${name}`]));
  return { through: [], servers: servers.length > 0 ? servers : undefined };
}

/** The roles whose answer is yes, or cannot be told. Without `delegation`, only their own tools count. */
export function answersTo(
  question: Question,
  subjects: readonly Subject[],
  delegation?: Delegation,
): Map<Subject, Answer> {
  const asked = subjects.filter(({ takesWork }) => takesWork);
  const own = new Map(asked.map((subject) => [subject, ownAnswer(subject, question)]));
  const gains = delegation?.gains((subject) => own.get(subject)?.holding);

  const answers = new Map<Subject, Answer>();
  for (const [subject, { holding, ...ways }] of own) {
    const via = gains?.get(subject);
    const grade = holding?.grade ?? via?.grade;
    if (grade ?? ways.servers)
      answers.set(subject, { ...ways, via, certain: grade !== undefined && grade !== 'unknown' });
  }
  return answers;
}
