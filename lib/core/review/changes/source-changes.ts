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

/** Widenings that a role does not show, but the client's file does. */
export function sourceChanges(before?: Native, after?: Native): Change[] {
  return after ? newDoubts(before, after) : [];
}
