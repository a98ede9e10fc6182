import { ABILITIES, abilityOf } from '../../tools/access';
import { cellReaderOf } from './cells';
import type { Delegation, Holding } from './delegation';
import type { Subject } from './subjects';
import type { Answer, Cell, Question } from './types';

export function holdingIn({ state, only, except }: Cell): Holding | undefined {
  if (state === 'unknown') return { grade: 'unknown' };
  if (state === 'denied' || state === 'unlisted' || state === 'inapplicable') return undefined;
  if (only.length + except.length === 0) return { grade: 'full' };
  return { grade: 'limited', extent: JSON.stringify([only, except]) };
}

/** The tools that a question is about. */
export function toolsAskedBy(question: Question): readonly string[] {
  return 'tool' in question ? [question.tool] : ABILITIES[question.ability].tools;
}

interface OwnAnswer {
  holding?: Holding;
  through: string[];
}

function ownAnswer({ grants }: Subject, question: Question): OwnAnswer {
  if (!grants) return { holding: { grade: 'unknown' }, through: [] };
  if ('ability' in question) {
    const ability = abilityOf(grants.limits, question.ability);
    if (!ability) return { through: [] };
    const { limited, through } = ability;
    return {
      holding: limited ? { grade: 'limited', extent: through.join() } : { grade: 'full' },
      through,
    };
  }
  const cell = cellReaderOf(grants)(question.tool);
  const holding = holdingIn(cell);
  return { holding, through: holding && cell.only.length === 0 ? [question.tool] : cell.only };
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
  for (const [subject, { holding, through }] of own) {
    const via = gains?.get(subject);
    const grade = holding?.grade ?? via?.grade;
    if (grade) answers.set(subject, { through, via, certain: grade !== 'unknown' });
  }
  return answers;
}
