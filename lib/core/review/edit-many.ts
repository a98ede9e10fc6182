import { EditError } from '../document/edit/edit-document';
import type { Operation } from '../document/edit/operation';
import { isError, type Problem } from '../document/problem';
import type { Stance } from '../formats/format';
import type { Analysis, FileChange } from '../language/analysis';
import { addressOf, applyToItem } from '../language/edit-item';
import { abilitiesOf } from '../language/permissions/abilities';
import { policiesOf } from '../language/permissions/policies';
import type { RoleDocument } from '../language/role-document';
import { roleUseOf } from '../language/role-use';
import { withTrial } from '../language/trial';
import { ABILITIES, abilityThrough, type AbilityId } from '../permissions/access';
import {
  assignmentOperations,
  replacementOperations,
  type FieldSetting,
} from '../refactor/set-field';
import { tryEdit, type Effect } from './changes/try-edit';
import { stanceChoice } from './permissions/edit-cell';

/** What to do to each of several roles. Denials come after allowances, and so win. */
export interface ManyEdit {
  allow?: readonly string[];
  deny?: readonly string[];
  /** Takes away every tool that gives this, a shell included. */
  denyAbility?: AbilityId;
  set?: readonly FieldSetting[];
  replace?: { old: string; replacement: string };
}

export interface ManyPlan {
  changes: FileChange[];
  /** What it does to each role, those that only inherit it included. */
  effects: Effect[];
  /** Other tools that come or go with one that was named. */
  notes: { name: string; note: string }[];
  /** While there is any, nothing is to be changed. */
  refused: { id: string; name: string; reason: string }[];
}

type Step = (document: RoleDocument, plan: ManyPlan) => Operation[];

function toolStep(analysis: Analysis, tool: string, stance: Stance): Step {
  return ({ id, name }, plan) => {
    const choice = stanceChoice(analysis, id, tool, stance);
    if ('refusal' in choice && !choice.isSettled) throw new EditError(choice.refusal);
    if ('refusal' in choice) return [];
    if (choice.note) plan.notes.push({ name, note: choice.note });
    return choice.operations;
  };
}

function abilitySteps(analysis: Analysis, ability: AbilityId): Step[] {
  return ABILITIES[ability].tools.map((tool) => (document, plan) => {
    const isHeld = abilityThrough(policiesOf(analysis).policyOf(document), [tool]);
    return isHeld ? toolStep(analysis, tool, 'deny')(document, plan) : [];
  });
}

function stepsOf(
  analysis: Analysis,
  { allow = [], deny = [], denyAbility, set = [], replace }: ManyEdit,
): Step[] {
  const outputs = analysis.withGenerated().flatMap(({ generated }) => generated ?? []);
  const targetsOf = ({ name }: RoleDocument): string[] =>
    outputs.filter(({ receipt }) => receipt.role === name).map(({ receipt }) => receipt.target);

  return [
    ...allow.map((tool) => toolStep(analysis, tool, 'allow')),
    ...deny.map((tool) => toolStep(analysis, tool, 'deny')),
    ...(denyAbility ? abilitySteps(analysis, denyAbility) : []),
    ...set.map(
      (assignment): Step =>
        (document) =>
          assignmentOperations(document, assignment, targetsOf(document)),
    ),
    ...(replace?.old
      ? [
          (document: RoleDocument) =>
            replacementOperations(document, replace.old, replace.replacement),
        ]
      : []),
  ];
}

function faultsOf(analysis: Analysis, id: string): Problem[] {
  const document = analysis.document(id);
  const problems = document ? analysis.problemsOf(document) : [];
  return problems.filter((problem) => isError(problem) || problem.rule === 'client/invalid-value');
}

/** Edits one role in the analysis itself, so that each step, and each child, sees those before. */
function editOne(analysis: Analysis, id: string, steps: readonly Step[], plan: ManyPlan): void {
  const known = new Set(faultsOf(analysis, id).map(({ message }) => message));
  for (const step of steps) {
    const document = analysis.document(id);
    const operations = document ? step(document, plan) : [];
    if (!document || operations.length === 0) continue;
    analysis.update([
      [document.file, applyToItem(analysis.text(document.file), addressOf(document), operations)],
    ]);
  }
  const fault = faultsOf(analysis, id).find(({ message }) => !known.has(message));
  if (fault) throw new EditError(fault.message);
}

/** Works out one edit of many roles, in any format. A generated file stands for its source. */
export function planManyEdit(analysis: Analysis, ids: readonly string[], edit: ManyEdit): ManyPlan {
  const chosen = new Set(
    ids
      .flatMap((id) => analysis.document(id) ?? [])
      .map((document) => analysis.sourceOf(document) ?? document),
  );
  const depthOf = (document: RoleDocument): number => analysis.lineage(document)?.order.length ?? 0;
  const documents = [...chosen].sort((a, b) => depthOf(a) - depthOf(b));
  const original = new Map(documents.map(({ file }) => [file, analysis.text(file)]));
  const [steps, textSteps] = [
    stepsOf(analysis, edit),
    stepsOf(analysis, { replace: edit.replace }),
  ];
  // Instructions that were selected along with agents have neither their tools nor their fields.
  const isGuidance = ({ role }: RoleDocument): boolean => roleUseOf(role) === 'guidance';
  const hasAgents = !documents.every(isGuidance);
  const plan: ManyPlan = { changes: [], effects: [], notes: [], refused: [] };

  try {
    for (const document of documents) {
      const { id, name } = document;
      try {
        editOne(analysis, id, hasAgents && isGuidance(document) ? textSteps : steps, plan);
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
        plan.refused.push({ id, name, reason: error.message });
      }
    }
    plan.changes = [...original].flatMap(([file, text]): FileChange[] =>
      analysis.text(file) === text ? [] : [[file, analysis.text(file)]],
    );
  } finally {
    analysis.update([...original].filter(([file, text]) => analysis.text(file) !== text));
  }
  return { ...plan, effects: tryEdit(analysis, plan.changes, () => undefined).effects };
}

/** Denies an ability. `left` are the names of the agents that have it all the same. */
export function planDenial(
  analysis: Analysis,
  ids: readonly string[],
  ability: AbilityId,
): ManyPlan & { left: string[] } {
  const plan = planManyEdit(analysis, ids, { denyAbility: ability });
  const left = withTrial(analysis, plan.changes, () =>
    ids
      .flatMap((id) => analysis.document(id) ?? [])
      .filter((document) => abilitiesOf(policiesOf(analysis), document)[ability]),
  );
  return { ...plan, left: left.map(({ name }) => name) };
}
