import { namedOf, type Named } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { documentId } from '../../language/document-id';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf } from '../../language/role-use';
import { grantsOf, type Grants } from './grants';
import type { Row } from './types';

/** A role as the matrix sees it. */
export interface Subject extends Named, Pick<Row, 'standing' | 'fault'> {
  /** Whether work can be handed to it, which may hold for a role with errors too. */
  takesWork: boolean;
  /** Missing for guidance, and where errors make them untrustworthy. */
  grants?: Grants;
}

function faultOf(analysis: Analysis, document: RoleDocument): Row['fault'] {
  const [blocker] = analysis.blockers(document);
  if (!blocker) {
    const { id, name, kind, parsed } = document;
    if (kind && parsed.value !== undefined) return undefined;
    return { message: 'It cannot be read as a role.', origin: { id, name, path: [] } };
  }
  const { id, name } = analysis.document(documentId(blocker.file, blocker.document)) ?? document;
  return { message: blocker.message, origin: { id, name, path: blocker.path } };
}

export function subjectOf(analysis: Analysis, document: RoleDocument): Subject {
  const declared = roleUseOf(document.role);
  const fault = faultOf(analysis, document);
  return {
    ...namedOf(document),
    aliases: [...document.names.map(({ name }) => name), ...document.aliases],
    standing: fault ? 'unknown' : declared,
    fault,
    takesWork: declared === 'agent',
    grants: fault || declared === 'guidance' ? undefined : grantsOf(analysis, document),
  };
}

export function subjectsOf(analysis: Analysis): Subject[] {
  return analysis
    .roles()
    .filter(({ kind }) => kind?.isRole !== false)
    .map((document) => subjectOf(analysis, document));
}
