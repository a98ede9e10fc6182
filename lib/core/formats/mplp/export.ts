import { serialize } from '../../document/serialize';
import { isMap, listAt, withValue, type Value } from '../../document/value';
import { permitsFully } from '../exporting/choose-tools';
import { settingsFor, type ExportRole } from '../exporting/export-role';
import { FIELD } from '../exporting/fields';
import { judgeTools } from '../exporting/judge-tools';
import type { Output } from '../exporting/output';
import { reportName } from '../exporting/settings';
import type { Target } from '../exporting/target';
import { mplpKind } from '../../kinds/mplp/mplp-kind';
import { ossaToMplp } from './from-ossa';
import { BINDING_TIERS, boundTool, boundTools, isFrozenMplp } from './to-ossa';

/** MPLP binds tools and denies none, so a binding that the role does not permit must go. */
function withPermittedBindings(document: Value, { limits }: ExportRole): Value {
  return BINDING_TIERS.reduce((current, tier) => {
    const bindings = listAt(current, ['toolBindings', tier]);
    const permitted = bindings.filter((binding) => permitsFully(limits, boundTool(binding)));
    return permitted.length === bindings.length
      ? current
      : withValue(current, ['toolBindings', tier], permitted);
  }, document);
}

function write(role: ExportRole, out: Output): void {
  const document = withPermittedBindings(ossaToMplp(role.manifest), role);
  const frozen = isFrozenMplp(document);
  out.file(`${role.name}.mplp.json`, serialize(document, 'json'));
  reportName(role, out, 'mplp', role.name);
  for (const key of Object.keys(settingsFor(role, 'mplp')))
    out.report(['extensions', 'mplp', key], 'kept');
  if (role.type !== 'agent') out.report(FIELD.type, 'dropped', 'MPLP has no rules.');
  if (frozen || (isMap(document) && document.roleName === role.description))
    out.report(FIELD.description, 'kept');

  judgeTools(role, out, { tools: boundTools(document), open: true });
  if (!role.limits.allowed)
    out.report(
      FIELD.denied,
      'approximated',
      'Narrowed: an MPLP role has only the tools that it binds.',
    );
  const [fault] = frozen ? [] : mplpKind.validate(document);
  if (fault) {
    const field = `extensions.mplp${fault.instancePath.replaceAll('/', '.')}`;
    out.check(
      'error',
      'target/incomplete',
      ['extensions', 'mplp'],
      `\`${field}\` needs a \`${String(fault.params.missingProperty)}\`. Add it.`,
    );
  }
}

export const mplpTarget: Target = { id: 'mplp', label: 'MPLP', evidence: 'schema', write };
