import type { Finding } from '../document/problem';
import { listAt } from '../document/value';
import { quote } from '../document/wording';
import { ALLOWED } from '../resolve/fields';
import { mergeTools } from '../resolve/merge';
import { narrowTo } from '../tools/algebra';
import { removeFix } from './fixes';
import type { LineageRule } from './rule';

/** A child can only narrow `allowed`, so listing a tool that a parent lacks does nothing. */
export const toolRemoved: LineageRule = ({ role, parents }) => {
  const limits = parents
    .filter(({ override }) => !override)
    .map(({ lineage }) => ({ name: lineage.role.name, tools: mergeTools(lineage, ALLOWED) }));

  return listAt(role.value, ALLOWED.path).flatMap((tool, index): Finding[] => {
    if (typeof tool !== 'string') return [];
    let left = [tool];
    const culprit = limits.find(({ tools }) => {
      if (tools) left = left.flatMap((form) => narrowTo(form, tools));
      return left.length === 0;
    });
    if (!culprit) return [];
    const message = `${quote(tool)} has no effect here, because the parent ${quote(culprit.name)} does not allow it. Allow it there, or remove it here.`;
    return [
      {
        rule: 'extends/tool-removed',
        severity: 'warning',
        path: [...ALLOWED.path, index],
        message,
        fix: removeFix('Remove it here', [...ALLOWED.path, index]),
      },
    ];
  });
};
