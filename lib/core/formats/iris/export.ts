import { manifestText } from '../../document/manifest-text';
import {
  entriesAt,
  listAt,
  textAt,
  valueAt,
  type Value,
  type ValueMap,
} from '../../document/value';
import { algorithmOf, fingerprintOf, uuidFor } from '../../kinds/iris/fingerprint';
import { spriteKind } from '../../kinds/iris/iris-kinds';
import { schemaFindings } from '../../schema/schema-findings';
import { settingsFor, nativeName, type ExportRole } from '../exporting/export-role';
import { FIELD } from '../exporting/fields';
import { judgeUnenforced } from '../exporting/judge-tools';
import type { Output } from '../exporting/output';
import { orPlainPrompt, promptOf } from '../exporting/prompt';
import { passThrough, reportName } from '../exporting/settings';
import type { Target } from '../exporting/target';

const ID = 'iris';
const SPRITE_NAME = /^(?=.{2,64}$)[A-Z][A-Z\d]*(-[A-Z\d]+)*$/;
const MPLP_CAPABILITIES = ['extensions', 'mplp', 'capabilities'];
const LABELS = ['metadata', 'labels'];

// IRIS requires dates. A fixed one keeps the output the same from run to run.
const UNKNOWN_DATE = '1970-01-01T00:00:00Z';

function spriteName(role: ExportRole): string {
  const name = nativeName(role, ID, SPRITE_NAME)
    .toUpperCase()
    .replace(/-+/g, '-')
    .replace(/-$/, '');
  return name.length < 2 ? `${name}-1` : name;
}

/** A sprite needs one at least: MPLP's, or else the role itself as one. */
function capabilitiesOf({ name, description, manifest }: ExportRole, out: Output): Value[] {
  const declared = listAt(manifest, MPLP_CAPABILITIES).map((entry) => {
    const [id, title] = [textAt(entry, ['capabilityId']), textAt(entry, ['name'])];
    return {
      name: id ?? title ?? name,
      description: textAt(entry, ['description']) ?? title ?? '',
    };
  });
  if (declared.length > 0) {
    out.report(MPLP_CAPABILITIES, 'approximated', 'As capabilities, without their categories.');
    return declared;
  }
  out.report(FIELD.description, 'approximated', 'It describes the sprite’s one capability.');
  return [{ name, description: description ?? `Acts as ${name}` }];
}

function metadataOf({ manifest }: ExportRole, out: Output): ValueMap {
  out.report(LABELS, 'approximated', 'As tags of the form `key=value`.');
  const tags = entriesAt(manifest, LABELS).map(
    ([key]) => `${key}=${textAt(manifest, [...LABELS, key]) ?? ''}`,
  );
  return { author: 'unknown', created: UNKNOWN_DATE, updated: UNKNOWN_DATE, tags };
}

function buildSprite(role: ExportRole, out: Output): ValueMap {
  const name = spriteName(role);
  const kept = passThrough(role, out, ID, {
    handled: ['name', 'fingerprint', 'system_prompt'],
    accepts: (key) => Object.hasOwn(spriteKind.schema.properties ?? {}, key),
  });
  const prompt = promptOf(role, out);
  const version = textAt(role.manifest, ['metadata', 'version']);
  out.report(['metadata', 'version'], 'kept');
  if (role.description === textAt(kept, ['capabilities', 0, 'description']))
    out.report(FIELD.description, 'kept');

  const sprite = {
    name,
    id: uuidFor(name),
    version: '1.0.0',
    ...kept,
    ...(version !== undefined && { version }),
    // A prompt that came from a sprite goes back byte for byte, or its fingerprint would change.
    system_prompt:
      prompt.trimEnd() === role.spec.role?.trimEnd() ? role.spec.role : orPlainPrompt(prompt, role),
    capabilities: kept.capabilities ?? capabilitiesOf(role, out),
    metadata: kept.metadata ?? metadataOf(role, out),
  };
  const carried = settingsFor(role, ID);
  const fingerprint = fingerprintOf(sprite, algorithmOf(carried));
  const isSame = textAt(carried, ['fingerprint', 'hash']) === fingerprint.hash;
  out.report(
    ['extensions', ID, 'fingerprint'],
    isSame ? 'kept' : 'approximated',
    isSame ? '' : 'Computed anew.',
  );
  reportName(role, out, ID, name);
  return { ...sprite, fingerprint };
}

function write(role: ExportRole, out: Output): void {
  const sprite = buildSprite(role, out);
  out.file(`${role.name}.sprite.yaml`, manifestText(sprite));
  if (role.type !== 'agent') out.report(FIELD.type, 'dropped', 'IRIS has no rules of this kind.');
  out.report(FIELD.denied, 'kept');
  judgeUnenforced(role, out, 'A sprite has no tool limits.');

  const written = (path: readonly (string | number)[]): string =>
    JSON.stringify(valueAt(sprite, path));
  const [fault] = schemaFindings(spriteKind.validate(sprite), {
    schema: spriteKind.schema,
    value: sprite,
    written,
  });
  if (fault)
    out.check(
      'error',
      'target/incomplete',
      FIELD.name,
      `The sprite would not be valid. ${fault.message}`,
    );
}

export const irisTarget: Target = {
  id: ID,
  label: 'IRIS',
  evidence: 'documentation',
  carries: ['council', 'chain'],
  write,
};
