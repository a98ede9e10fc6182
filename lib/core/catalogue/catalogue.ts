import { CLIENT_PROBLEMS } from './clients';
import { COMMAND_PROBLEMS } from './commands';
import { DOCUMENT_PROBLEMS } from './documents';
import type { Entry } from './entry';
import { FILE_PROBLEMS } from './files';
import { IRIS_PROBLEMS } from './iris';
import { ROLE_PROBLEMS } from './roles';
import { SET_UP_PROBLEMS } from './set-ups';

/** As the page of rules lists them. */
export const SECTIONS = {
  'Clients’ files': CLIENT_PROBLEMS,
  'The whole set-up': SET_UP_PROBLEMS,
  'Syntax and values': DOCUMENT_PROBLEMS,
  Roles: ROLE_PROBLEMS,
  IRIS: IRIS_PROBLEMS,
  'Files and limits': FILE_PROBLEMS,
  'Export, match and publish': COMMAND_PROBLEMS,
};

type KeysOf<Section> = Section extends unknown ? keyof Section : never;

/** A finding's `rule` has this type, so a problem that is not in the catalogue does not compile. */
export type RuleId = KeysOf<(typeof SECTIONS)[keyof typeof SECTIONS]>;

export const CATALOGUE = Object.assign({}, ...Object.values(SECTIONS)) as Record<RuleId, Entry>;
