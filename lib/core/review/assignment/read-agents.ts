import { decode } from '../../document/decode';
import { formatBytes, LIMITS } from '../../document/limits';
import { LineIndex } from '../../document/line-index';
import { fileProblem, isError, type Finding, type Problem } from '../../document/problem';
import { splitList } from '../../document/split-list';
import { entriesAlong } from '../../document/tree';
import { listAt, textAt, textsAt, type Path, type Value } from '../../document/value';
import { locateProblems } from '../../language/locate';
import { readManifests } from '../../language/read-manifests';
import type { RoleDocument } from '../../language/role-document';
import type { Agent } from './agents';
import { checkAgents, SHAPE_HINT } from './check-agents';

export interface AgentsReading {
  /** Undefined if there are errors: a ranking of half the agents would look complete. */
  agents?: Agent[];
  problems: Problem[];
}

const TOO_LARGE = `This is over the limit of ${formatBytes(LIMITS.documentBytes)} for an agents file. Split it into several.`;

function entriesOf(agent: Value, key: string): string[] {
  const line = textAt(agent, [key]);
  const entries = line === undefined ? textsAt(agent, [key]) : splitList(line);
  return [...new Set(entries.flatMap((entry) => entry.trim() || []))];
}

function toAgent(agent: Value): Agent {
  return {
    name: textAt(agent, ['name'])?.trim() ?? '',
    capabilities: entriesOf(agent, 'capabilities'),
    tools: entriesOf(agent, 'tools'),
  };
}

function wrongShape(reason: string): Finding {
  return { rule: 'agents/shape', severity: 'error', path: [], message: `${reason} ${SHAPE_HINT}` };
}

function findingsOf({ parsed, kind, index }: RoleDocument, text: string): Finding[] {
  const { root, value, faults } = parsed;
  if (faults.length > 0) return [];
  if (index > 0) return [wrongShape('A second document starts here. Keep all agents in one.')];
  if (kind) return [wrongShape('This is a role, not a list of agents.')];
  if (!root || value === undefined) return [wrongShape('This file is empty.')];
  const written = (path: Path): string => {
    const node = entriesAlong(root, path).at(-1)?.node ?? root;
    return text.slice(node.start, node.end);
  };
  return checkAgents({ value, written });
}

export function readAgents(file: string, bytes: Uint8Array): AgentsReading {
  const text = decode(bytes)?.text;
  if (text === undefined) {
    const message = 'This is not a text file. Save it as UTF-8.';
    return { problems: [fileProblem(file, 'file/unreadable', message)] };
  }
  const lines = new LineIndex(text);
  const documents = readManifests(file, text, 2);
  const located = documents.map((document) =>
    locateProblems(document, findingsOf(document, text), lines),
  );
  // Once the first document is at fault, that there is a second adds nothing.
  const problems = (located.find((found) => found.some(isError)) ?? located.flat()).map(
    // The parser's own advice on size is meant for roles.
    (problem) =>
      problem.rule === 'limit/document-size' ? { ...problem, message: TOO_LARGE } : problem,
  );
  if (problems.some(isError)) return { problems };
  return { agents: listAt(documents[0]?.parsed.value, ['agents']).map(toAgent), problems };
}
