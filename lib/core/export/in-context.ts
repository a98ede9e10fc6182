// What a client's file means by where it lies, as edits of the role that is exported from it.
import { clientById } from '../clients/formats';
import type { Operation } from '../document/edit/operation';
import { textsAt, valueAt, type Path } from '../document/value';
import { escapeRegExp } from '../document/wording';
import { FIELD } from '../formats/exporting/fields';
import { entriesOfRule } from '../formats/exporting/rule-patterns';
import type { Analysis } from '../language/analysis';
import { policiesOf } from '../language/permissions/policies';
import { isRoleDocument, itemOf, type RoleDocument } from '../language/role-document';
import { scopeOf } from '../language/set-up/offers';
import { policyOfSettings, rulesIn } from './items/settings';

/** The folder that instructions apply to. Empty for the whole repository. */
export function scopeFolderOf(document: RoleDocument): string {
  const { format, context } = document.native ?? {};
  if (format?.item !== 'instructions' || !context?.claim || context.claim.plugin !== undefined)
    return '';
  return format.fileName === undefined
    ? context.claim.project
    : scopeOf(format, context.source.path);
}

/** For a target that attaches rules by patterns. */
export function scopeOperations(document: RoleDocument, folder: string): Operation[] {
  const own = textsAt(document.role, FIELD.filePatterns);
  const patterns = own.length > 0 ? own.map((pattern) => folder + pattern) : [`${folder}**`];
  return [
    { type: 'set', path: FIELD.type, value: 'rule' },
    { type: 'set', path: FIELD.filePatterns, value: patterns },
  ];
}

/** Its text, with each import in its place. One that is exported by itself is only left out. */
export function withImports(
  analysis: Analysis,
  document: RoleDocument,
  isExported: (role: RoleDocument) => boolean,
  above: readonly RoleDocument[] = [],
): string {
  const imports = analysis.factsOf(document).dependencies.filter(({ type }) => type === 'imports');
  return imports.reduce((text, { to = '', excerpt = '' }) => {
    const imported = analysis.document(to);
    if (!imported || !excerpt.startsWith('@')) return text;
    const isLeftOut =
      [document, ...above].includes(imported) ||
      imported.native?.context.claim?.isPrivate === true ||
      (isRoleDocument(imported) && isExported(imported));
    const inner = isLeftOut
      ? ''
      : withImports(analysis, imported, isExported, [document, ...above]).trim();
    const alone = new RegExp(`^[ \\t]*${escapeRegExp(excerpt)}[ \\t]*\\r?$`, 'gm');
    if (alone.test(text)) return text.replace(alone, () => inner);
    const named = text.replace(new RegExp(`(?<=^|\\s)${escapeRegExp(excerpt)}`, 'g'), () =>
      excerpt.slice(1),
    );
    return inner === '' ? named : `${named.trimEnd()}\n\n${inner}\n`;
  }, document.native?.draft?.preamble ?? '');
}

/** Fields of a plugin's agent that have no effect there, and must not come to have one. */
export function inertFields({ native, role }: RoleDocument): Path[] {
  const keys =
    native?.context.claim?.plugin === undefined
      ? []
      : (clientById(native.format.client)?.settings?.notInPlugins ?? []);
  const paths = [
    ...keys.map((key) => ['extensions', native?.format.extension ?? '', key]),
    ...(keys.length > 0 ? [['spec', 'hooks'], FIELD.servers] : []),
  ];
  return paths.filter((path) => valueAt(role, path) !== undefined);
}

/** The project's denials of some calls, for a target in which an agent's own rules would overrule them. */
export function projectDenials(analysis: Analysis, document: RoleDocument): string[] {
  const policies = policiesOf(analysis);
  const client = policies.clientOf(document);
  const settings = client === undefined ? [] : policies.projectOf(document, client).documents;
  return settings
    .filter((item) => itemOf(item) === 'settings' && !item.native?.context.claim?.isPrivate)
    .flatMap((item) => rulesIn(policyOfSettings(analysis, item)))
    .flatMap((rule) => (rule.answer === 'deny' ? entriesOfRule(rule) : []));
}
