import { distance } from 'fastest-levenshtein';
import { clientById } from '../clients/formats';
import type { Flaw } from '../document/flaw';
import { LIMITS } from '../document/limits';
import type { Finding } from '../document/problem';
import { readJson } from '../document/read-data';
import type { Source } from '../document/source';
import { syntaxFix } from '../document/syntax-fix';
import { textAt, valueAt, type Path, type ValueMap } from '../document/value';
import { nearest, quote } from '../document/wording';
import { notLoaded, type ClientFormat, type Context, type Strictness } from '../formats/format';
import { withLists } from '../schema/list-lines';
import { schemaFindings } from '../schema/schema-findings';
import { foreignKeys } from './foreign-key';
import { misspeltModel } from './misspelt-model';

function flawFinding(
  { label, noun, isRole }: ClientFormat,
  flaw: Flaw,
  strictness: Strictness,
): Finding {
  const { kind, message, range, edits } = flaw;
  const fix = edits && ({ kind: 'text', title: 'Make it valid', edits } as const);
  const place = { path: [], range, fix };

  if (strictness.tolerates.includes(kind)) {
    const note = `This is not valid YAML. ${label} reads it, but other clients may not. ${message}`;
    return { ...place, rule: 'client/invalid-header', severity: 'info', message: note };
  }
  if (strictness.otherwise === 'skips')
    return {
      ...notLoaded(label, [], `it is not written as ${label} expects. ${message}`),
      ...place,
    };
  const warning = `${label} cannot read this header, and loads the ${noun} without it${isRole ? ', with every tool' : ''}. ${message}`;
  return {
    ...place,
    rule: 'client/ignored-header',
    severity: isRole ? 'error' : 'warning',
    message: warning,
  };
}

function headerFindings(
  format: ClientFormat,
  { source }: Context,
  strictness: Strictness,
): Finding[] {
  if (format.item === 'skill' || format.item === 'command') {
    // The clients that read a shared folder each have their own word on it.
    const flaws =
      source.shape === 'data' || clientById(format.client)?.isConvention ? [] : source.flaws;
    return flaws.map((flaw) => flawFinding(format, flaw, strictness));
  }
  if (format.item !== 'agent') return [];
  if (source.shape !== 'markdown' || source.hasHeader)
    return source.flaws.map((flaw) => flawFinding(format, flaw, strictness));

  if (strictness.otherwise === 'skips')
    return [notLoaded(format.label, [], 'it has no header between two lines of `---`.')];
  const message = `This file has no header, and ${format.label} still loads it as an agent with every tool. Add one, or move the file out of this folder.`;
  return [{ rule: 'client/ignored-header', severity: 'warning', path: [], message }];
}

function valueFindings(format: ClientFormat, fields: ValueMap, { rejects }: Strictness): Finding[] {
  // A key without a value is as good as none, but to the strictest.
  const filled = Object.entries(fields).filter(([, value]) => value !== null || rejects === 'all');
  const value = withLists(Object.fromEntries(filled), format.schema);
  const errors = format.validate(value).slice(0, LIMITS.problemsPerDocument);
  const written = (path: Path): string =>
    textAt(value, path) ?? JSON.stringify(valueAt(value, path));

  return schemaFindings(errors, { schema: format.schema, value, written }).flatMap((finding) => {
    const isMissing = finding.rule === 'schema/required';
    if (rejects === 'all' || (rejects === 'missing-fields' && isMissing)) {
      const reason = finding.message.replace(/^This/, 'this');
      return { ...finding, ...notLoaded(format.label, finding.path, reason) };
    }
    return isMissing ? [] : { ...finding, rule: 'client/invalid-value', severity: 'warning' };
  });
}

/** Why a client cannot parse a file of settings that Rolesmith can. */
export function dataFileFindings(format: ClientFormat, source: Source): Finding[] {
  if (source.shape !== 'data') return [];
  const strict = format.isStrictJson ? readJson(source.text).parsed : undefined;
  const [fault] = strict?.faults ?? [];
  const refusal = (reason: string): Finding =>
    notLoaded(format.label, [], `it ignores the whole file. ${reason}`);
  if (strict && fault)
    return [
      {
        ...refusal(fault.message),
        range: { start: fault.start, end: fault.end },
        fix: syntaxFix(source.text, strict, fault),
      },
    ];
  return source.flaws.slice(0, 1).map(({ message, range }) => ({ ...refusal(message), range }));
}

/** People add keys of their own, so only a longer one that nearly is a field counts as a slip. */
function misspeltFields({ schema }: ClientFormat, fields: ValueMap): Finding[] {
  if (schema.additionalProperties === false) return [];
  const known = Object.keys(schema.properties ?? {});
  const absent = known.filter((key) => !Object.hasOwn(fields, key));

  return Object.keys(fields).flatMap((key): Finding[] => {
    const meant = key.length > 4 && !known.includes(key) ? nearest(key, absent) : undefined;
    if (meant === undefined || distance(key.toLowerCase(), meant.toLowerCase()) > key.length / 4)
      return [];
    const operations = [{ type: 'rename', path: [key], key: meant } as const];
    return [
      {
        rule: 'key/misspelt',
        severity: 'warning',
        path: [key],
        onKey: true,
        message: `${quote(key)} is not a field, so it has no effect. Did you mean ${quote(meant)}?`,
        fix: { kind: 'edit', title: `Change to ${meant}`, operations },
      },
    ];
  });
}

/** `limits` are the findings on keys that only look like limits, which say more than a slip does. */
export function clientFindings(
  format: ClientFormat,
  fields: ValueMap,
  context: Context,
  limits: Finding[],
): Finding[] {
  const strictness = format.strictness(context);
  const header = headerFindings(format, context, strictness);
  if (format.isRole && context.source.shape === 'markdown' && !context.source.hasHeader)
    return header;

  const isExplained = ({ path }: Finding): boolean =>
    limits.some((other) => other.path[0] === path[0]);
  const findings = [
    ...header,
    ...valueFindings(format, fields, strictness),
    ...misspeltModel(format, fields),
    ...misspeltFields(format, fields).filter((finding) => !isExplained(finding)),
    ...(format.check?.(fields, context) ?? []),
    ...limits,
  ];
  const isNew = ({ path }: Finding): boolean =>
    findings.every((other) => other.path[0] !== path[0]);
  return [...findings, ...foreignKeys(format, fields, context).filter(isNew)];
}
