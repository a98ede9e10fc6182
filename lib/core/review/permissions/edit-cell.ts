import { EditError } from '../../document/edit/edit-document';
import type { Stance } from '../../formats/format';
import type { Analysis } from '../../language/analysis';
import { addressOf, applyToItem } from '../../language/edit-item';
import type { Lineage } from '../../resolve/lineage';
import { choiceOf, type Choice } from './choices';
import { clientChoiceOf } from './client-choices';
import { Delegation } from './delegation';
import { subjectOf, subjectsOf } from './subjects';
import type { Cell } from './types';

export interface CellAddress {
  id: string;
  tool: string;
}

export interface CellOptions extends CellAddress {
  /** Missing for a role that cannot be edited from the matrix. */
  choices?: Partial<Record<Stance, Choice>>;
  /** How many roles extend this one, and so may change with it. */
  heirs: number;
  /** For the `Agent` tool: everyone it reaches. */
  delegates: string[];
}

export interface CellEdit {
  file: string;
  before: string;
  after: string;
  result: Cell;
  note?: string;
}

function editableLineage(analysis: Analysis, id: string): Lineage | undefined {
  const document = analysis.document(id);
  return document && subjectOf(analysis, document).grants && analysis.lineage(document);
}

/** What a stance on a tool would do to a role of any format. */
export function stanceChoice(analysis: Analysis, id: string, tool: string, stance: Stance): Choice {
  const [document, lineage] = [analysis.document(id), editableLineage(analysis, id)];
  if (!document || !lineage)
    return {
      refusal: 'Only the tools of an agent or an OSSA role without errors can be edited from here.',
    };
  if (!document.native) return choiceOf(lineage, tool, stance);
  if (stance === 'inherit') return { refusal: 'It has no parent to inherit from.' };
  return clientChoiceOf(document, document.native, tool, stance);
}

function countHeirs(analysis: Analysis, { role }: Lineage): number {
  const descendants = analysis
    .roles()
    .filter((other) => other.id !== role.id && analysis.lineage(other)?.order.includes(role));
  return descendants.length;
}

export function cellOptions(analysis: Analysis, { id, tool }: CellAddress): CellOptions {
  const lineage = editableLineage(analysis, id);
  const stances: Stance[] = analysis.document(id)?.native
    ? ['allow', 'deny']
    : ['allow', 'deny', 'inherit'];
  return {
    id,
    tool,
    choices:
      lineage &&
      Object.fromEntries(
        stances.map((stance) => [stance, stanceChoice(analysis, id, tool, stance)]),
      ),
    heirs: lineage ? countHeirs(analysis, lineage) : 0,
    delegates: tool === 'Agent' ? new Delegation(subjectsOf(analysis)).reachedFrom(id) : [],
  };
}

/** The role's file once it takes a stance on a tool. Throws `EditError` with the reason if it cannot. */
export function editCell(analysis: Analysis, { id, tool }: CellAddress, stance: Stance): CellEdit {
  const [document, choice] = [analysis.document(id), stanceChoice(analysis, id, tool, stance)];
  if ('refusal' in choice) throw new EditError(choice.refusal);
  if (!document) throw new EditError('The role is gone.');

  const { operations, result, note } = choice;
  const before = analysis.text(document.file);
  return {
    file: document.file,
    before,
    after: applyToItem(before, addressOf(document), operations),
    result,
    note,
  };
}
