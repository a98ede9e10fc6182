import { byteLength, LIMITS } from '../document/limits';
import { readSource } from '../document/source';
import { errorMessage } from '../document/wording';
import { holdsRoles, isManifestPath } from '../kinds/kinds';
import { FileTexts } from '../language/file-texts';
import { readFile } from '../language/read-file';
import { isRoleDocument, type RoleDocument } from '../language/role-document';
import { overLimitMessage } from '../language/workspace-limits';
import { Gathering } from '../workspace/gathering';
import { clientReading } from './client-readings';
import { manifestPath, readManifestsAsOssa, readManifestsAsTheyAre } from './manifest-readings';
import { unused, type Reading } from './types';

export interface ReadOptions {
  /** Convert and fix OSSA and MPLP files too, rather than take them as they are. */
  normalise: boolean;
}

const NOT_AN_AGENT =
  'It is in no format that Rolesmith reads: it has none of the fields of an agent, a rule or a role.';
const ACCENTS = 'It was not UTF-8, and was read as Windows-1252. Check its accents.';

/** Chat tools hand data out in a code fence. One around a Markdown header is dealt with there. */
const FENCED_DATA = /^\s*```(?:ya?ml|json|toml)\r?\n(?!---|name:|description:)([^]*\n)```\s*$/;

/** An item that is no role is named. The files that belong to it are not. */
function otherReading(file: string, { native }: RoleDocument): Reading | undefined {
  if (!native || native.format.item === 'file') return undefined;
  const { format, context } = native;
  if (context.claim?.isPrivate && format.isRole)
    return unused(
      file,
      'skipped',
      'It is private. To import it, name it by itself.',
      format.extension,
    );
  const reason = `It holds ${/^[aeiou]/.test(format.noun) ? 'an' : 'a'} ${format.noun}, and only agents and rules become roles.`;
  return unused(file, 'skipped', reason, format.extension || undefined);
}

function readingOf(
  file: string,
  texts: FileTexts,
  gathering: Gathering,
  options: ReadOptions,
): Reading | undefined {
  const [text = '', place] = [texts.get(file), gathering.placeOf(file)];
  const repairs = [
    ...(place.encoding === 'windows-1252' ? [ACCENTS] : []),
    ...(text === gathering.files.get(file) ? [] : ['A code fence around it was taken off.']),
  ];
  const items = readFile(
    { file, text, place, neighbours: texts.surroundings(file), lenient: false },
    Infinity,
  );
  const documents = items.filter(isRoleDocument);
  const [first] = documents;
  if (!first && items[0]) return otherReading(file, items[0]);
  if (!first)
    return gathering.isNamed(file) ? unused(file, 'skipped', 'It defines no agent.') : undefined;
  if (first.native && text.trim() === '')
    return unused(file, 'skipped', 'It is empty.', first.native.format.extension);
  if (first.native) return clientReading(file, documents, first.native, repairs);
  if (!first.kind && !(isManifestPath(file) && holdsRoles(file, text)))
    return unused(file, 'failed', readSource(file, text).failure ?? NOT_AN_AGENT);

  if (place.encoding?.startsWith('utf-16')) repairs.push('It was UTF-16, and is UTF-8 now.');
  const read = options.normalise ? readManifestsAsOssa : readManifestsAsTheyAre;
  return read(file, manifestPath(file, text), text, repairs);
}

function withinLimits(readings: readonly Reading[]): Reading[] {
  const used = { documents: 0, bytes: 0 };
  return readings.map((reading) => {
    const documents = used.documents + reading.manifests.length;
    const bytes = reading.manifests.reduce((sum, { text }) => sum + byteLength(text), used.bytes);
    const over =
      documents > LIMITS.workspaceDocuments
        ? 'documents'
        : bytes > LIMITS.workspaceBytes && 'bytes';
    if (over) return unused(reading.file, 'failed', overLimitMessage(over), reading.format);
    Object.assign(used, { documents, bytes });
    return reading;
  });
}

/** One reading for each file that holds a role, or that someone could have taken for one. */
export function readingsOf(gathering: Gathering, options: ReadOptions): Reading[] {
  const texts = new FileTexts(gathering.placeOf);
  for (const [file, text] of gathering.files) texts.set(file, FENCED_DATA.exec(text)?.[1] ?? text);

  const read = (file: string): Reading | never[] => {
    try {
      return readingOf(file, texts, gathering, options) ?? [];
    } catch (error) {
      // Whatever goes wrong with one file, the rest are still read.
      return unused(file, 'failed', `It could not be read: ${errorMessage(error)}`);
    }
  };
  return [
    ...withinLimits([...gathering.files.keys()].flatMap(read)),
    ...gathering.errors().map(({ file, message }) => unused(file, 'failed', message)),
    ...gathering.leftOut.map(({ path, reason }) => unused(path, 'skipped', reason)),
  ];
}
