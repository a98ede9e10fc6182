import { clientById } from '../../clients/formats';
import { EditError } from '../../document/edit/edit-document';
import { valueAt } from '../../document/value';
import type { Stance } from '../../formats/format';
import type { Analysis } from '../../language/analysis';
import { addressOf, applyToItem } from '../../language/edit-item';
import { policiesOf } from '../../language/permissions/policies';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf } from '../../language/role-use';
import { withTrial } from '../../language/trial';
import { bindingChoiceOf } from './binding-choices';
import { cellOf, holdingIn } from './cells';
import { choiceOf, type Choice } from './choices';
import { clientChoiceOf } from './client-choices';
import { Delegation } from './delegation';
import { subjectOf, subjectsOf } from './subjects';
import type { Cell } from './types';

export interface CellAddress {
  id: string;
  tool: string;
  /** As in the matrix's query. */
  client?: string;
}

export interface CellOptions extends CellAddress {
  /** Missing for a role that cannot be edited from the matrix. */
  choices?: Partial<Record<Stance, Choice>>;
  /** The names of the roles that an edit reaches: those that extend it, and those that may call it. */
  descendants: string[];
  callers: string[];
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

function stancesOf(analysis: Analysis, document: RoleDocument | undefined): Stance[] {
  if (
    !document ||
    analysis.blockers(document).length > 0 ||
    roleUseOf(document.role) === 'guidance'
  )
    return [];
  if (analysis.lineage(document))
    return document.native ? ['allow', 'deny'] : ['allow', 'deny', 'inherit'];
  return valueAt(document.role, ['toolBindings']) === undefined ? [] : ['allow', 'deny'];
}

/** What a stance on a tool would do to a role of any format. */
export function stanceChoice(analysis: Analysis, id: string, tool: string, stance: Stance): Choice {
  const document = analysis.document(id);
  if (!document || stancesOf(analysis, document).length === 0)
    return {
      refusal:
        'Only the tools of an agent, or of an OSSA or MPLP role, without errors can be edited from here.',
    };
  const lineage = analysis.lineage(document);
  if (lineage && !document.native) return choiceOf(lineage, tool, stance);
  if (stance === 'inherit') return { refusal: 'It has no parent to inherit from.' };
  return document.native
    ? clientChoiceOf(document, document.native, tool, stance)
    : bindingChoiceOf(document.role ?? null, tool, stance);
}

function descendantsOf(analysis: Analysis, document: RoleDocument | undefined): string[] {
  const role = document && analysis.lineage(document)?.role;
  const descends = (other: RoleDocument): boolean =>
    role !== undefined &&
    other !== document &&
    analysis.lineage(other)?.order.includes(role) === true;
  return analysis
    .roles()
    .filter(descends)
    .map(({ name }) => name);
}

function cellAt(analysis: Analysis, { id, tool, client }: CellAddress): Cell | undefined {
  const document = analysis.document(id);
  const policy = document && subjectOf(policiesOf(analysis), document, client).policy;
  return policy && cellOf(policy, tool);
}

/** An agent's own file may have done all that it can, while the project or the client still holds it back. */
function ownChoice(analysis: Analysis, address: CellAddress, stance: Stance): Choice {
  const choice = stanceChoice(analysis, address.id, address.tool, stance);
  const state =
    'refusal' in choice &&
    choice.isSettled &&
    stance === 'allow' &&
    cellAt(analysis, address)?.state;
  const isHeldBack =
    state === 'asks' || state === 'denied' || state === 'limited' || state === 'absent';
  return isHeldBack
    ? {
        refusal:
          'Its own file allows this already. The project’s settings, or the client, decide the rest.',
      }
    : choice;
}

export function cellOptions(analysis: Analysis, address: CellAddress): CellOptions {
  const { id, tool, client } = address;
  const document = analysis.document(id);
  const choices = stancesOf(analysis, document).map(
    (stance) => [stance, ownChoice(analysis, address, stance)] as const,
  );
  const delegation = new Delegation(subjectsOf(policiesOf(analysis), client));
  return {
    ...address,
    choices: choices.length > 0 ? Object.fromEntries(choices) : undefined,
    descendants: descendantsOf(analysis, document),
    callers: delegation.callersOf(id).map(({ name }) => name),
    delegates: tool === 'Agent' ? delegation.reachedFrom(id) : [],
  };
}

/** The role's file once it takes a stance on a tool. Throws `EditError` with the reason if it cannot. */
export function editCell(analysis: Analysis, address: CellAddress, stance: Stance): CellEdit {
  const [document, choice] = [analysis.document(address.id), ownChoice(analysis, address, stance)];
  if ('refusal' in choice) throw new EditError(choice.refusal);
  if (!document) throw new EditError('The role is gone.');

  const { file, native } = document;
  const before = analysis.text(file);
  const after = applyToItem(before, addressOf(document), choice.operations);
  const result =
    (native && withTrial(analysis, [[file, after]], () => cellAt(analysis, address))) ??
    choice.result;
  const isIgnored = stance === 'deny' && holdingIn(result) !== undefined;
  const label = clientById(address.client ?? native?.format.client)?.label;
  return {
    file,
    before,
    after,
    result,
    note: isIgnored ? `The file denies it, but ${label} does not follow that.` : choice.note,
  };
}
