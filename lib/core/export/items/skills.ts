import { BOM } from '../../document/decode';
import { folderOf } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import { textAt, withValue, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { isOn } from '../../formats/draft';
import { markdownFile } from '../../formats/exporting/markdown-file';
import { SKILL_FILE, SKILL_NAME } from '../../formats/items/skills';
import { toRoleName } from '../../formats/role-name';
import { ownGuards } from '../../language/permissions/guards';
import { skillOf } from '../../language/summary';
import { WHOLE, type Move } from './move';
import { commandsIn, hasPlaceholders } from './placeholders';

export const MANUAL = 'disable-model-invocation';
const LONGEST_DESCRIPTION = 1024;

/** What happens without a key that held a skill or a command back. */
export function lostLimit(key: string, fields: ValueMap): string | undefined {
  if (key === MANUAL) return isOn(fields[key]) ? 'The model can use it by itself.' : undefined;
  if (key === 'disallowed-tools' || key === 'tools')
    return 'It has every tool of the agent that uses it.';
  if (key === 'agent' || key === 'mode')
    return 'It runs as the agent that uses it, with that one’s tools.';
  const isGuard =
    key === 'hooks' && ownGuards(fields, (path) => ({ id: '', name: '', path })).length > 0;
  return isGuard ? 'Its hooks no longer guard any call.' : undefined;
}

function reportKeys({ fields, from, to, out }: Move, isManualByFile: boolean): void {
  const [before, after] = [from, to].map((spelling) => spelling?.skills.fields ?? []) as [
    string[],
    string[],
  ];
  for (const key of Object.keys(fields)) {
    const isLost =
      before.includes(key) && !after.includes(key) && !(key === MANUAL && isManualByFile);
    const limit = lostLimit(key, fields);
    if (isLost)
      out.report(
        [key],
        limit ? 'widened' : 'dropped',
        `${out.label} ignores it. ${limit ?? ''}`.trim(),
      );
    else if (
      from &&
      !before.includes(key) &&
      after.includes(key) &&
      (key === 'allowed-tools' || key === 'hooks')
    )
      out.report([key], 'widened', `It had no effect, and ${out.label} acts on it.`);
  }
}

function reportBody({ native, from, to, out }: Move): void {
  const { body } = native.context.source;
  if (
    from?.skills.hasPlaceholders &&
    !to.skills.hasPlaceholders &&
    hasPlaceholders(body, from.commands)
  )
    out.report(
      ['prompt'],
      'approximated',
      `${out.label} leaves its placeholders as they are written.`,
    );
  const [command] =
    to.skills.hasPlaceholders && !from?.skills.hasPlaceholders ? commandsIn(body, to.commands) : [];
  if (command !== undefined)
    out.report(
      ['prompt'],
      'widened',
      `${out.label} takes some of its text for a command to run: ${quote(command)}.`,
    );
}

/** A header that every client takes, under the name that the skill has there. */
export function skillText(name: string, fields: ValueMap, body: string): string {
  const written = textAt(fields, ['description']) ?? /^[#\s]*(.+)/.exec(body)?.[1] ?? name;
  const description = Array.from(written.trim()).slice(0, LONGEST_DESCRIPTION).join('');
  const hint = fields['argument-hint'];
  const rest = {
    ...(withValue(fields, [BODY], undefined) as ValueMap),
    'argument-hint': hint === undefined || typeof hint === 'string' ? hint : JSON.stringify(hint),
  };
  return markdownFile({ ...{ name, description }, ...rest, name, description }, body);
}

/** The folder for a skill of this name, or for a namesake one with its plugin's name or a number before it. */
export function addSkillFile(
  { native, to, out }: Move,
  wanted: string,
  textFor: (name: string) => string,
): string {
  const plain = SKILL_NAME.test(wanted) ? wanted : toRoleName(wanted);
  const owner = native.context.claim?.plugin ?? native.context.claim?.project ?? '';
  for (let attempt = 0; ; attempt++) {
    const name = [plain, toRoleName(`${owner}-${plain}`)][attempt] ?? `${plain}-${attempt}`;
    const folder = `${to.skills.folder}/${name}/`;
    if (!out.tryAdd({ kind: 'file', path: folder + SKILL_FILE, text: textFor(name) })) continue;
    if (name !== wanted) out.report(['name'], 'approximated', `It goes by ${quote(name)} there.`);
    return folder;
  }
}

export function addManualFile({ to, out }: Move, folder: string): boolean {
  const [path, text] = to.skills.manualFile ?? [];
  return (
    path !== undefined &&
    text !== undefined &&
    out.tryAdd({ kind: 'file', path: folder + path, text })
  );
}

export function writeSkill(move: Move): void {
  const { analysis, document, native, fields, isOwn, out } = move;
  const { source } = native.context;
  const description = textAt(fields, ['description']) ?? '';
  const isSound =
    source.flaws.length === 0 &&
    !source.text.startsWith(BOM) &&
    description !== '' &&
    description.length <= LONGEST_DESCRIPTION &&
    typeof (fields['argument-hint'] ?? '') === 'string';
  const ownName = native.draft?.name ?? document.name;
  const folder = addSkillFile(move, ownName, (name) =>
    (isOwn && name === ownName) || (isSound && fields.name === name)
      ? source.text
      : skillText(name, fields, source.body),
  );
  out.report(WHOLE, 'kept');
  if (!isOwn && description.length > LONGEST_DESCRIPTION)
    out.report(
      ['description'],
      'approximated',
      'It is cut to the 1,024 characters that clients take.',
    );

  const [from, own] = [folderOf(source.path), folderOf(document.file)];
  const parts = analysis
    .paths()
    .filter((file) => file.startsWith(own))
    .flatMap((file) => analysis.documentsOf(file));
  for (const { file } of parts.filter((part) => skillOf(analysis, part) === document))
    out.file(folder + file.slice(own.length), analysis.text(file));
  for (const path of analysis
    .surveyOf(document.file)
    ?.unopened?.filter((other) => other.startsWith(from)) ?? [])
    out.report(
      ['files', path.slice(from.length)],
      'dropped',
      `It is not text, or is too long. Copy it to ${quote(folder)}.`,
    );

  if (isOwn) return;
  const hasOwnFile = out.pieces.some(
    ({ path }) => path === folder + (move.to.skills.manualFile?.[0] ?? ''),
  );
  reportKeys(move, isOn(fields[MANUAL]) && !hasOwnFile && addManualFile(move, folder));
  reportBody(move);
}
