import { memo, type ReactNode } from 'react';
import { columnOf } from '@/lib/core/review/permissions/columns';
import type { Column, Question } from '@/lib/core/review/permissions/types';
import { questionText } from '@/lib/core/review/permissions/wording';
import { ABILITY_IDS } from '@/lib/core/permissions/access';

interface QuestionSelectProps {
  question?: Question;
  tools: readonly Column[];
  onChange: (question: Question | undefined) => void;
}

function keyOf(question: Question): string {
  return 'tool' in question ? `tool:${question.tool}` : question.ability;
}

export const QuestionSelect = memo(function QuestionSelect(props: QuestionSelectProps): ReactNode {
  const { question, tools, onChange } = props;
  // The question stays on offer after the last role that named its tool has dropped it.
  const asked = question && 'tool' in question ? question.tool : undefined;
  const isGone = asked !== undefined && !tools.some(({ tool }) => tool === asked);
  const offered = isGone ? [...tools, columnOf(asked)] : tools;
  const about = (columns: Column[]): Question[] => columns.map(({ tool }) => ({ tool }));
  const groups: [label: string, questions: Question[]][] = [
    ['Abilities', ABILITY_IDS.map((ability) => ({ ability }))],
    ['MCP servers', about(offered.filter(({ group }) => group === 'server'))],
    ['Tools', about(offered.filter(({ group }) => group !== 'server'))],
  ];
  const choose = (key: string): void =>
    onChange(groups.flatMap(([, questions]) => questions).find((one) => keyOf(one) === key));

  return (
    <select
      aria-label="Question"
      value={question ? keyOf(question) : ''}
      onChange={(event) => choose(event.target.value)}
      className="control max-w-80 flex-3 truncate font-medium"
    >
      <option value="">Who can do what?</option>
      {groups
        .filter(([, questions]) => questions.length > 0)
        .map(([label, questions]) => (
          <optgroup key={label} label={label}>
            {questions.map((one) => (
              <option key={keyOf(one)} value={keyOf(one)}>
                Who can {questionText(one)}?
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
});
