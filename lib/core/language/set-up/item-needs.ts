import { isMap, startsWithPath, textsAt, type Path } from '../../document/value';
import { FIELD } from '../../formats/exporting/fields';
import { ruleNeeds, type Need } from '../../formats/items/need';
import { ALLOWED, DENIED } from '../../resolve/fields';
import { serverNames } from '../../rules/undeclared-server';
import { delegatesOf, parseMcpTool } from '../../tools/tool-name';
import { callsIn } from '../mentions';
import type { RoleDocument } from '../role-document';
import { sourcePathOf } from '../source-map';

const known = new WeakMap<RoleDocument, Need[]>();

function needsOfRole(document: RoleDocument): Need[] {
  const { role, native } = document;
  const placeOf = (path: Path): Path => sourcePathOf(document, path);
  const named = callsIn(role);
  const calls = named.flatMap(({ type, target, path }, index): Need[] => {
    const first = named.findIndex((other) => other.type === type && other.target === target);
    const isEcho = first < index && startsWithPath(path, ALLOWED.path);
    return isEcho || /[*?]|^$/.test(target)
      ? []
      : [{ type, wants: 'agent', target, path: placeOf(path) }];
  });
  // A manifest is exported to projects that have skills and servers of their own.
  const isOptional = !native;
  const skills = textsAt(role, FIELD.skills).map((target, index): Need => {
    return {
      type: 'uses',
      wants: 'skill',
      target,
      path: placeOf([...FIELD.skills, index]),
      isOptional,
    };
  });

  const own = serverNames(role ?? null);
  const servers = [ALLOWED, DENIED].flatMap((list) =>
    textsAt(role, list.path).flatMap((tool, index): Need[] => {
      const target = parseMcpTool(tool)?.server;
      if (target === undefined || target.includes('*')) return [];
      const path = placeOf([...list.path, index]);
      const isRule = list === DENIED;
      // Without a list of tools, a server's tool cannot be told from one of the project's own code.
      const isKnown =
        isOptional || isRule || own.includes(target) || !native.format.tools?.allowedKey;
      return [
        {
          type: 'uses',
          wants: 'server',
          target,
          path,
          isByTool: true,
          isRule,
          isOptional: isKnown,
        },
      ];
    }),
  );
  const denials = textsAt(role, DENIED.path).flatMap((tool, index) =>
    (delegatesOf(tool) ?? []).map((target): Need => {
      const path = placeOf([...DENIED.path, index]);
      return { type: 'delegates', wants: 'agent', target, path, isRule: true, isOptional: true };
    }),
  );
  const skillRules = [ALLOWED, DENIED].flatMap((list) =>
    textsAt(role, list.path).flatMap((tool, index) =>
      tool.startsWith('Skill(') ? ruleNeeds(tool, placeOf([...list.path, index])) : [],
    ),
  );
  return [...calls, ...denials, ...skills, ...skillRules, ...servers];
}

/** All that a document names and a client looks up. Paths are in its own fields. */
export function itemNeeds(document: RoleDocument): Need[] {
  let needs = known.get(document);
  if (!needs) {
    const { native, read } = document;
    const own = native && isMap(read) ? native.format.needs?.(read, native.context) : undefined;
    needs = [...needsOfRole(document), ...(own ?? [])];
    known.set(document, needs);
  }
  return needs;
}
