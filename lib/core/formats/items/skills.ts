import { baseName, folderOf } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import type { Finding, Fix } from '../../document/problem';
import type { Source } from '../../document/source';
import { splitList } from '../../document/split-list';
import { textAt, type Path, type ValueMap } from '../../document/value';
import { count, quote } from '../../document/wording';
import { setFix } from '../../schema/type-finding';
import { isOn } from '../draft';
import { foldersAbove } from '../folders';
import { claimAt, type ClientFormat, type Context, type Strictness } from '../format';
import type { Found, Take, When } from '../loading';
import { itemDefaults, itemDraft, qualified, type Checked, type Owner } from './item-defaults';

export const SKILL_FILE = 'SKILL.md';

const LONGEST = { name: 64, description: 1024, compatibility: 500 };
export const SKILL_NAME = /^[a-z\d]+(-[a-z\d]+)*$/;

/** How one client reads skills. */
export interface SkillRules {
  /** The skills that it finds: those directly in the folder, those not inside another, or all. */
  depth: 'top' | 'outermost' | 'any';
  nameFrom: 'folder' | 'header';
  strictness: Strictness;
  requires?: readonly ('name' | 'description')[];
  /** The fields whose limit in the Agent Skills format it enforces. */
  limits?: readonly (keyof typeof LONGEST)[];
  /** Skills of one name all load, rather than the first alone. */
  keepsNamesakes?: boolean;
  /** It follows `paths`, and `disable-model-invocation`. */
  supportsPaths?: boolean;
  supportsManual?: boolean;
  refusal?(found: Found): string | undefined;
}

export function skillFolderOf(path: string): string {
  return baseName(folderOf(path).slice(0, -1));
}

/** Claims the skills at any depth below a project's folder, which is a pattern's source. */
export function claimSkills(folder: string): ClientFormat['claim'] {
  return claimAt(new RegExp(`^((?:.*/)?)${folder}/(?<inner>.+)/SKILL\\.md$`));
}

function isInsideAnother({ source, claim, neighbours }: Context): boolean {
  const levels = claim?.inner?.split('/').length ?? 1;
  return foldersAbove(source.path)
    .slice(1, levels)
    .some((folder) => neighbours.has(folder + SKILL_FILE));
}

/** Why a strict reader passes over a Markdown file. */
export function headerRefusal(
  source: Source,
  { tolerates, otherwise }: Strictness,
): string | undefined {
  if (otherwise !== 'skips') return undefined;
  const flaw = source.flaws.find(({ kind }) => !tolerates.includes(kind));
  const fault = source.failure ?? flaw?.message;
  return fault === undefined ? undefined : `its header is not valid. ${fault}`;
}

function placeRefusal({ depth, strictness }: SkillRules, found: Found): string | undefined {
  if (found.source.text.trim() === '' && strictness.otherwise === 'skips') return 'it is empty.';
  if (depth === 'top' && found.claim?.inner?.includes('/'))
    return 'it finds only the skills directly in the folder of skills. Move its folder up there.';
  const isInside = depth === 'outermost' && isInsideAnother(found);
  return isInside ? 'it does not look for a skill inside another.' : undefined;
}

function skillRefusal(rules: SkillRules, found: Found): string | undefined {
  const { source } = found;
  if (rules.strictness.otherwise === 'skips' && !source.hasHeader)
    return 'it has no header between two lines of `---`.';

  const missing = rules.requires?.find((key) => !source.fields[key]);
  const tooLong = rules.limits?.find((key) => isTooLong(source.fields, key));
  return (
    headerRefusal(source, rules.strictness) ??
    (missing && `it has no ${quote(missing)}.`) ??
    (tooLong && `its ${quote(tooLong)} is longer than ${count(LONGEST[tooLong], 'character')}.`) ??
    rules.refusal?.(found)
  );
}

function isTooLong(fields: ValueMap, key: keyof typeof LONGEST): boolean {
  return Array.from(textAt(fields, [key])?.trim() ?? '').length > LONGEST[key];
}

function skillName({ nameFrom }: SkillRules, { source }: Context): string {
  const written = nameFrom === 'header' ? textAt(source.fields, ['name'])?.trim() : undefined;
  return written || skillFolderOf(source.path);
}

export function takeSkill(rules: SkillRules): Take {
  return (found) => {
    const { draft } = found;
    const name = qualified(skillName(rules, found), found);
    let when: When = 'listed';
    if (rules.supportsPaths && draft.filePatterns?.length) when = 'files';
    if (rules.supportsManual && draft.isManual) when = 'use';
    const slot = rules.keepsNamesakes ? undefined : `/${name}`;
    const misplaced = placeRefusal(rules, found);
    if (misplaced !== undefined) return { refusal: misplaced, mayBeForAnother: true };
    return { name, when, slot, refusal: skillRefusal(rules, found) };
  };
}

function formatFinding(path: Path, message: string, fix?: Fix): Finding {
  return { rule: 'skill/format', severity: 'warning', path, message, fix };
}

function nameFindings(fields: ValueMap, folder: string): Finding[] {
  const name = textAt(fields, ['name']);
  const fix = SKILL_NAME.test(folder)
    ? setFix(`Set the name to ${folder}`, ['name'], folder)
    : undefined;
  if (name === undefined) {
    const message =
      'This skill has no `name`. The Agent Skills format requires one, and so do some clients.';
    return [{ ...formatFinding([], message, fix), severity: 'info' }];
  }
  if (!SKILL_NAME.test(name)) {
    const message = `${quote(name)} is no name for a skill. Use lowercase letters, digits and single hyphens.`;
    return [formatFinding(['name'], message, fix)];
  }
  if (name === folder || folder === '') return [];
  const message = `The name ${quote(name)} differs from the folder’s, ${quote(folder)}. Some clients call the skill by one, and some by the other.`;
  return [formatFinding(['name'], message, fix)];
}

/** Where a skill breaks the Agent Skills format. */
function checkSkill(fields: ValueMap, { source }: Context): Finding[] {
  const undescribed = 'This skill has no `description`, so a model cannot tell when to use it.';
  const tooLong = (Object.keys(LONGEST) as (keyof typeof LONGEST)[])
    .filter((key) => isTooLong(fields, key))
    .map((key) => {
      const limit = count(LONGEST[key], 'character');
      return formatFinding(
        [key],
        `${quote(key)} is longer than the ${limit} that the Agent Skills format allows.`,
      );
    });
  return [
    ...nameFindings(fields, skillFolderOf(source.path)),
    ...(fields.description ? [] : [formatFinding([], undescribed)]),
    ...tooLong,
  ];
}

interface SkillPlace {
  /** Where a new one goes, from a project's root. */
  folder: string;
  claim: ClientFormat['claim'];
  rules: SkillRules;
}

export function skillFormat(
  owner: Owner,
  checked: Checked,
  { folder, claim, rules }: SkillPlace,
): ClientFormat {
  return {
    ...itemDefaults(owner, 'skill'),
    ...checked,
    promptPath: [BODY],
    claim,
    read(fields, context) {
      const name = skillName(rules, context);
      return itemDraft(name, fields, {
        fullName: qualified(name, context),
        preamble: context.source.body,
        filePatterns: splitList(fields.paths),
        isManual: isOn(fields['disable-model-invocation']),
      });
    },
    strictness: () => rules.strictness,
    check: checkSkill,
    sources: { filePatterns: ['paths'] },
    foldersOf(name, { source }) {
      const above = folderOf(folderOf(source.path).slice(0, -1));
      return [`${above}${name}/`];
    },
    starter: (name) => ({
      path: `${folder}/${name}/${SKILL_FILE}`,
      fields: {
        name,
        description: 'Say here what this skill does, and when to use it.',
        [BODY]: 'Write the steps here.\n',
      },
    }),
  };
}
