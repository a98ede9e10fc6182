import { someNames } from '../document/wording';
import type { ClientRun, PartKind } from '../formats/client-run';
import type { Observation } from './observe';
import { namesOfParts } from './parts';
import type { Prediction } from './predict';

const MOST_NAMED = 8;

export function canonicalTools({ tools }: ClientRun, names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => (Object.hasOwn(tools, name) && tools[name]) || []))];
}

function differenceIn(
  noun: string,
  extra: readonly string[],
  missing: readonly string[],
): string[] {
  const named = (names: readonly string[]): string =>
    `${noun}${names.length > 1 ? 's' : ''} ${someNames(names, MOST_NAMED)}`;
  return [
    ...(extra.length > 0 ? [`It got the ${named(extra)}, which Rolesmith says it does not.`] : []),
    ...(missing.length > 0
      ? [`It did not get the ${named(missing)}, which Rolesmith says it does.`]
      : []),
  ];
}

/**
 * Where a client does not do what Rolesmith says, as sentences. Without `observed` the client did
 * not load the agent. `absent` are the files that the copy lacks.
 */
export function differencesOf(
  run: ClientRun,
  predicted: Prediction,
  observed: Observation | undefined,
  absent: ReadonlySet<string>,
): string[] {
  if (!observed)
    return predicted.loads === 'yes'
      ? ['The client did not run it, and Rolesmith says that it does.']
      : [];
  if (predicted.loads === 'no')
    return [`The client ran it, and Rolesmith says otherwise: ${predicted.reason ?? ''}`];

  const offered = canonicalTools(run, observed.tools);
  const copied = predicted.parts.filter(({ file = '', text }) => !absent.has(file) && text !== '');
  const inParts = (kind: PartKind, noun: string, optional: readonly string[] = []): string[] => {
    const [said, got] = [namesOfParts(copied, kind), namesOfParts(observed.parts, kind)];
    return differenceIn(
      noun,
      got.filter((name) => !said.includes(name)),
      said.filter((name) => !got.includes(name) && !optional.includes(name)),
    );
  };
  const hasSkillTool = offered.includes('Skill') || !('Skill' in predicted.tools);
  return [
    ...differenceIn(
      'tool',
      offered.filter((tool) => predicted.tools[tool] === 'no'),
      Object.keys(predicted.tools).filter(
        (tool) => predicted.tools[tool] === 'yes' && !offered.includes(tool),
      ),
    ),
    ...inParts('instructions', 'instruction file'),
    ...inParts('preloaded', 'preloaded skill'),
    ...(hasSkillTool ? inParts('skills', 'skill', predicted.deniedSkills) : []),
  ];
}
