import type { Value, ValueMap } from '../../document/value';
import { sameLimits } from '../../tools/algebra';
import { BLANK_CONTEXT, type ClientFormat } from '../format';
import { settingsFor, type ExportRole } from './export-role';
import { FIELD } from './fields';
import type { Output } from './output';

interface SettingsOptions {
  /** Keys that the exporter writes, and reports on, itself. */
  handled?: readonly string[];
  /** For a tool that refuses a file with any other key. */
  accepts?: (key: string, value: Value) => boolean;
}

// These come from the role's own fields, which an extension must not be able to overrule.
const ROLE_KEYS = ['name', 'description', 'tools'];

/** The settings kept for a tool, to be written back as they are. */
export function passThrough(
  role: ExportRole,
  out: Output,
  format: string,
  options: SettingsOptions = {},
): ValueMap {
  const { handled = [], accepts = () => true } = options;
  const entries = Object.entries(settingsFor(role, format)).filter(([key, value]) => {
    const field = ['extensions', format, key];
    if (handled.includes(key)) return false;
    if (ROLE_KEYS.includes(key))
      out.report(field, 'dropped', 'The role’s own field is written instead.');
    else if (accepts(key, value)) out.report(field, 'kept');
    else out.report(field, 'dropped', `${out.label} would refuse the whole file for this setting.`);
    return !ROLE_KEYS.includes(key) && accepts(key, value);
  });
  return Object.fromEntries(entries);
}

export function isCount(value: Value | undefined): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value > 0;
}

const LONGEST_NAME = 100;

/** Reports the name that a target gets, and checks it against the target's rules. */
export function reportName(role: ExportRole, out: Output, format: string, used: string): void {
  const original = settingsFor(role, format).name;
  out.report(FIELD.name, 'kept');
  out.report(FIELD.type, 'kept');
  if (original === used) out.report(['extensions', format, 'name'], 'kept');
  else
    out.report(
      ['extensions', format, 'name'],
      'approximated',
      `It goes by \`${used}\`, the role’s own name.`,
    );

  if (role.name.length > LONGEST_NAME) {
    out.check(
      'error',
      'target/name',
      FIELD.name,
      `The name is part of a file name. Keep it to ${LONGEST_NAME} characters.`,
    );
  }
  if (out.builtInAgents.includes(used)) {
    out.check(
      'warning',
      'target/name',
      FIELD.name,
      `\`${used}\` is also a built-in agent, which this role would change or hide. Rename it, unless that is meant.`,
    );
  }
}

/**
 * Whether a tool's own settings, kept from an import, still mean exactly the role's limits. If so
 * they are written back untouched; once the role's lists are edited, those win.
 */
export function stillMeans(
  format: ClientFormat,
  fields: ValueMap,
  { limits }: ExportRole,
): boolean {
  return sameLimits(format.read(structuredClone(fields), BLANK_CONTEXT).tools, limits);
}

export function reportNative(
  out: Output,
  format: string,
  keys: readonly string[],
  kept: boolean,
): void {
  for (const key of keys) {
    out.report(
      ['extensions', format, key],
      kept ? 'kept' : 'approximated',
      kept ? '' : 'Written anew from the role’s tool lists.',
    );
  }
}
