import { applyOperations, EditError } from '../../document/edit/edit-document';
import { syntaxOf } from '../../document/parse';
import { KINDS } from '../../kinds/kinds';
import type { Analysis } from '../../language/analysis';
import type { Lineage } from '../../resolve/lineage';
import { keyOrderOf } from '../../schema/schema-at';
import { choiceOf, type Choice } from './choices';
import { Delegation } from './delegation';
import type { Stance } from './list-edits';
import { subjectOf, subjectsOf } from './subjects';
import type { Cell } from './types';

export interface CellAddress {
  id: string;
  tool: string;
}

export interface CellOptions extends CellAddress {
  /** Missing for a role that cannot be edited from the matrix. */
  choices?: Record<Stance, Choice>;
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
}

function editableLineage(analysis: Analysis, id: string): Lineage | undefined {
  const document = analysis.document(id);
  return document && subjectOf(analysis, document).grants && analysis.lineage(document);
}

function countHeirs(analysis: Analysis, { role }: Lineage): number {
  const descendants = analysis
    .documents()
    .filter((other) => other.id !== role.id && analysis.lineage(other)?.order.includes(role));
  return descendants.length;
}

export function cellOptions(analysis: Analysis, { id, tool }: CellAddress): CellOptions {
  const lineage = editableLineage(analysis, id);
  return {
    id,
    tool,
    choices: lineage && {
      allow: choiceOf(lineage, tool, 'allow'),
      deny: choiceOf(lineage, tool, 'deny'),
      inherit: choiceOf(lineage, tool, 'inherit'),
    },
    heirs: lineage ? countHeirs(analysis, lineage) : 0,
    delegates: tool === 'Agent' ? new Delegation(subjectsOf(analysis)).reachedFrom(id) : [],
  };
}

/** The role's file once it takes a stance on a tool. Throws `EditError` with the reason if it cannot. */
export function editCell(analysis: Analysis, { id, tool }: CellAddress, stance: Stance): CellEdit {
  const [document, lineage] = [analysis.document(id), editableLineage(analysis, id)];
  if (!document || !lineage) {
    throw new EditError('Only an OSSA role without errors can be edited from here.');
  }
  const choice = choiceOf(lineage, tool, stance);
  if ('refusal' in choice) throw new EditError(choice.refusal);

  const { file, index } = document;
  const before = analysis.text(file);
  const keyOrder = keyOrderOf(KINDS.ossa.schema);
  const target = { text: before, syntax: syntaxOf(file), document: index, keyOrder };
  return { file, before, after: applyOperations(target, choice.operations), result: choice.result };
}
