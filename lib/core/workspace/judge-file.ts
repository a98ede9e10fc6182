import { claimOf, recognise, type Claimed } from '../clients/formats';
import { folderOf } from '../document/file-path';
import { isMarkdown } from '../document/language';
import { readSource } from '../document/source';
import { quote } from '../document/wording';
import { NO_NEIGHBOURS, type Neighbours } from '../formats/format';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import {
  describeNonAgent,
  inAgentsFolder,
  inItemFolder,
  unknownFolderOf,
  whyNoProject,
} from './candidates';

/** A file counts, or is named with the reason why it does not, or is nothing that anyone would miss. */
export type Verdict = true | string | undefined;

const NOT_AN_AGENT = 'It has none of the fields of an agent, a rule or a role.';
const NOT_LOADED_HERE = `No client loads it from here. To count it, add it to \`include\` in ${CONFIGURATION_FILE}.`;

/** Whether its name or folder would make someone take it for an agent or a rule. */
export function isLookAlike(path: string): boolean {
  if (
    inItemFolder(path) ||
    /\.(agent|chatmode|instructions|prompt)\.md$|\.mdc$|(^|\/)SKILL\.md$/i.test(path)
  )
    return true;
  return inAgentsFolder(path) && /\.(md|markdown|toml)$/i.test(path);
}

/** Why a file at a client's own place is no part of the set-up, if its path says so. */
export function whyAside(path: string, { format, claim }: Claimed): string | undefined {
  const isStanding = format.fileName !== undefined;
  return whyNoProject(isStanding ? folderOf(path) : claim.project, isStanding);
}

/** A file at a place where a client looks. */
export function judgeClaimed(
  path: string,
  text: string,
  claimed: Claimed,
  neighbours: Neighbours,
): Verdict {
  const { format, claim } = claimed;
  if (format.item !== 'agent' || /^\uFEFF?---\s+\w+:/.test(text)) return true;

  const source = neighbours.source(path) ?? readSource(path, text);
  if (source.shape !== 'markdown' || source.hasHeader) return true;
  if (format.strictness({ source, base: [], claim, neighbours }).otherwise !== 'skips') return true;
  return describeNonAgent(source) ?? `It has no header, so ${format.label} does not load it.`;
}

/** A file that lies where no client looks, in a folder that holds a project. */
export function judgeStray(path: string): Verdict {
  if (!isLookAlike(path)) return undefined;
  const folder = unknownFolderOf(path);
  if (folder !== undefined)
    return `Rolesmith does not know the client that reads ${quote(folder)}.`;
  return whyNoProject(path, false) ?? NOT_LOADED_HERE;
}

/** A file that is asked for, or lies in a collection, counts by its content. */
export function judgeContent(path: string, text: string): Verdict {
  const source = readSource(path, text);
  if (recognise(source)?.isRole === false) return true;
  const isBroken = source.failure !== undefined && isLookAlike(path);
  const other = describeNonAgent(source);
  if (other === undefined && (isBroken || recognise(source))) return true;
  if (other === undefined && source.hasHeader && isLookAlike(path)) return true;
  return isLookAlike(path) ? (other ?? NOT_AN_AGENT) : undefined;
}

/** Whether a collection's file is worth judging by its content. */
export function mayBeCollected(path: string): boolean {
  const isHidden = path
    .split('/')
    .slice(0, -1)
    .some((name) => name.startsWith('.'));
  return !isHidden && whyNoProject(path, false) === undefined;
}

/** Even a file that is asked for is not judged as an agent if it plainly is something else. */
export function whyNamedIsNoAgent(path: string, text: string): string | undefined {
  if (!isMarkdown(path) || claimOf(path, NO_NEIGHBOURS)) return undefined;
  const source = readSource(path, text);
  const isItem = recognise(source)?.isRole === false;
  return isItem || (source.hasHeader && !Object.hasOwn(source.fields, 'on'))
    ? undefined
    : describeNonAgent(source);
}
