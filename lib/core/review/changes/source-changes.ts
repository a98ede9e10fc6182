import { entriesAt, sameValue, valueAt } from '../../document/value';
import { quote } from '../../document/wording';
import type { Native } from '../../language/role-document';
import type { Change } from './change';

function newDoubts(before: Native | undefined, after: Native): Change[] {
  const known = new Set(before?.doubts.map(({ key }) => key));
  return after.doubts
    .filter(({ key }) => !known.has(key))
    .map(({ note }) => {
      const detail = `A client may read its file with fewer limits. ${note}`;
      return { field: '$', type: 'changed', widened: true, detail };
    });
}

function newProjectServers(before: Native, after: Native): Change[] {
  return entriesAt(after.draft?.projectServers, []).flatMap(([name, settings]): Change[] => {
    const earlier = valueAt(before.draft?.projectServers, [name]);
    if (sameValue(earlier, settings) || valueAt(settings, ['enabled']) === false) return [];
    const type = earlier === undefined ? 'added' : 'changed';
    const detail = `The project’s MCP server ${quote(name)} is ${type}.`;
    const values = { before: earlier, after: settings, abridged: true };
    return [{ field: '$', type, widened: true, detail, ...values }];
  });
}

/** Widenings that a role does not show, but the client's file does. */
export function sourceChanges(before?: Native, after?: Native): Change[] {
  if (!after) return [];
  return [...newDoubts(before, after), ...(before ? newProjectServers(before, after) : [])];
}
