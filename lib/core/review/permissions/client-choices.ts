import { EditError } from '../../document/edit/edit-document';
import { intendedValue } from '../../document/edit/operation';
import { BODY } from '../../document/markdown/body';
import { withValue, type Value, type ValueMap } from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import { draftManifest } from '../../formats/draft-manifest';
import { permitsPartly } from '../../formats/exporting/choose-tools';
import { agentPolicy } from '../../language/permissions/agent-policy';
import { emptyProject } from '../../language/permissions/project';
import { readDraft } from '../../language/read-draft';
import type { Native, RoleDocument } from '../../language/role-document';
import { listLayers } from '../../permissions/list-rules';
import { buildLineage } from '../../resolve/lineage';
import { overlaps, permits } from '../../tools/algebra';
import { COMMON_TOOLS } from '../../tools/tool-name';
import { cellOf, holdingIn } from './cells';
import { settled, type Choice } from './choices';
import { lineageGrants, type Grants } from '../../permissions/grants';

/** The grants that a client's file would give with other fields. */
function grantsWith({ id, name }: RoleDocument, native: Native, fields: Value): Grants {
  const own = withValue(fields, [BODY], undefined) as ValueMap;
  const { draft } = readDraft(native.format, own, native.context);
  return lineageGrants(
    buildLineage({ id, name, value: draftManifest(draft, native.format.extension, 'role') }, []),
  );
}

/** Clients have fewer switches than there are tools. */
function sideEffects(
  before: Grants,
  after: Grants,
  tool: string,
): { gained: string[]; lost: string[] } {
  const others = COMMON_TOOLS.filter((other) => !overlaps(other, tool));
  const has = ({ limits }: Grants, other: string): boolean => permitsPartly(limits, other);
  const endsOpenness =
    !before.limits.allowed && after.limits.allowed && !permits(after.limits, 'mcp__*');
  return {
    gained: others.filter((other) => !has(before, other) && has(after, other)),
    lost: [
      ...others.filter((other) => has(before, other) && !has(after, other)),
      ...(endsOpenness ? ['mcp__*'] : []),
    ],
  };
}

function noteOn(
  label: string,
  { gained, lost }: ReturnType<typeof sideEffects>,
): string | undefined {
  const effects = [
    ...(gained.length > 0 ? [`gains ${joinWords(gained.map(quote))}`] : []),
    ...(lost.length > 0 ? [`loses ${joinWords(lost.map(quote))}`] : []),
  ];
  return effects.length > 0
    ? `It also ${joinWords(effects)}, since ${label} cannot say it more exactly.`
    : undefined;
}

/** What allowing or denying a tool would do to a client's own file, by reading the result again. */
export function clientChoiceOf(
  document: RoleDocument,
  native: Native,
  tool: string,
  stance: 'allow' | 'deny',
): Choice {
  const { label, tools } = native.format;
  const fields = document.parsed.value ?? null;
  const before = grantsWith(document, native, fields);
  const cell = cellOf({ layers: listLayers(before) }, tool);
  // A client may add tools to those that are listed.
  const isGiven = holdingIn(
    cellOf(agentPolicy({ document, grants: before }, emptyProject(native.format.client)), tool),
  );
  if (stance === 'deny' && cell.state === 'unlisted' && !isGiven)
    return { refusal: 'It is not among the agent’s tools.', isSettled: true };
  const already = settled(cell, stance);
  if (already) return already;
  if (!tools) return { refusal: `${label} has no field for tools here.` };

  try {
    const operations = tools.edit(fields, tool, stance);
    const after = grantsWith(document, native, operations.reduce(intendedValue, fields));
    const [result, effects] = [
      cellOf({ layers: listLayers(after) }, tool),
      sideEffects(before, after, tool),
    ];
    const works =
      stance === 'allow'
        ? permits(after.limits, tool)
        : !holdingIn(result) && effects.gained.length === 0;
    if (works && operations.length === 0)
      return { refusal: 'It is not among the agent’s tools.', isSettled: true };
    if (works) return { operations, result, note: noteOn(label, effects) };
    return {
      refusal: `Another of the agent’s settings decides on ${quote(tool)}. Change that in the form or the text.`,
    };
  } catch (error) {
    if (error instanceof EditError) return { refusal: error.message };
    throw error;
  }
}
