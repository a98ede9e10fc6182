import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { BODY } from '@/lib/core/document/markdown/body';
import type { Problem } from '@/lib/core/document/problem';
import { documentId } from '@/lib/core/language/document-id';
import type { FoundParent } from '@/lib/api-client/registry/answers';
import { useSession, useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { revealProblem, silence } from '@/lib/session/role-actions';
import { roleById } from '@/lib/session/state';
import { IconButton } from '../ui/button';
import { fieldInWords } from '../ui/field-words';
import { FixButton } from '../ui/fix-button';
import { Message } from '../ui/message';
import { ProblemCounts, SeverityIcon } from '../ui/severity';
import { SteadyList } from '../ui/steady-list';
import { attempt } from '../ui/toasts';
import { useProblems } from '../ui/use-problems';
import { RegistryFix, useRegistryParents } from './registry-fix';

function ProblemRow({ problem, parent }: { problem: Problem; parent?: FoundParent }): ReactNode {
  const session = useSession();
  const canSilence = useWorkspace((state) => {
    const kind = roleById(state, documentId(problem.file, problem.document))?.kind;
    return !state.readOnly && kindById(kind)?.silencedPath !== undefined;
  });
  const { severity, message, file, line, column, field, rule } = problem;
  // In text that does not parse, the field is only a guess.
  const hasField =
    !rule.startsWith('syntax/') && problem.path.length > 0 && problem.path[0] !== BODY;
  const reveal = (): void => {
    usePreferences.setState({ phonePane: 'text', maximised: undefined });
    revealProblem(session, problem);
  };
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2 border-b pr-2 hover:bg-canvas">
      <button
        type="button"
        onClick={reveal}
        className="flex min-w-64 flex-1 gap-2 px-3 py-1.5 text-left"
      >
        <SeverityIcon severity={severity} className="mt-0.75" />
        <span className="min-w-0">
          <Message text={message} />
          <span className="block font-mono text-xs text-muted wrap-anywhere">
            {[`${file}:${line}:${column}`, ...(hasField ? [fieldInWords(field)] : []), rule].join(
              ' · ',
            )}
          </span>
        </span>
      </button>
      {parent && <RegistryFix problem={problem} parent={parent} />}
      <FixButton problem={problem} />
      {severity !== 'error' && canSilence && (
        <IconButton
          icon={BellOff}
          label="Silence this rule for this role"
          onClick={() => attempt(() => silence(session, problem))}
        />
      )}
    </div>
  );
}

export function WorkspaceProblemCounts(): ReactNode {
  return <ProblemCounts problems={useProblems()} />;
}

/** Without its line, which a fix above it changes. */
function keyOfProblem({ file, rule, message }: Problem): string {
  return `${file} ${rule} ${message}`;
}

export function ProblemsPanel(): ReactNode {
  const problems = useProblems();
  const parentFor = useRegistryParents();
  const empty = <p className="px-3 py-2 text-muted">Errors, warnings and hints are listed here.</p>;
  return (
    <SteadyList label="Problems" items={problems} rowHeight={49} keyOf={keyOfProblem} empty={empty}>
      {(problem) => <ProblemRow problem={problem} parent={parentFor(problem)} />}
    </SteadyList>
  );
}
