import type { Finding } from '../document/problem';
import { textsAt, valueAt } from '../document/value';
import { count, quote } from '../document/wording';
import { identityFieldsOf } from '../identity/role-traits';
import { IDENTITY_PATH } from '../identity/roster';
import { setFix } from '../schema/type-finding';
import type { LineageRule } from './rule';

/** A list in an extension replaces the parent's, so adding one law would take the others away. */
export const lawDropped: LineageRule = ({ role, parents }) =>
  ['iron_law', 'halt_criteria'].flatMap((key): Finding[] => {
    const path = [...IDENTITY_PATH, key];
    if (!Array.isArray(valueAt(role.value, path))) return [];
    const own = textsAt(role.value, path);
    const inherited = parents.flatMap(({ lineage }) => textsAt(identityFieldsOf(lineage), [key]));
    const lost = [...new Set(inherited)].filter((text) => !own.includes(text));
    const [first] = lost;
    if (first === undefined) return [];
    const message = `This list replaces the parent’s, so it loses ${count(lost.length, 'entry', 'entries')}, such as ${quote(first)}.`;
    const fix = setFix('Keep the parent’s too', path, [...lost, ...own]);
    return [{ rule: 'identity/law-dropped', severity: 'warning', path, onKey: true, message, fix }];
  });
