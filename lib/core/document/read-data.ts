import type { RuleId } from '../catalogue/catalogue';
import { contentsOf, failedContents, type Contents } from './contents';
import type { Flaw } from './flaw';
import { lineRanges, locatedYaml, locator, plainText, relocated } from './locate';
import { fixYaml } from './markdown/fix-yaml';
import { commentsIn } from './markdown/read-header';
import { parseFile, toDocument, withLazyTree, type ParsedDocument } from './parse';
import { parseJson } from './parse-json';
import { lineEnd } from './scan';
import { mapOf, type SyntaxFault, type SyntaxNode } from './tree';
import { isMap, type Value } from './value';
import { lineFixFlaw } from './yaml-flaws';

const DOCUMENT_MARKER = /^(---|\.\.\.)(?=\s|$)/gm;
const JOINED = 'Its YAML documents were read as one.';
const NOT_JSON = 'It is not valid JSON, and was read as YAML.';

function dataContents(
  text: string,
  value: Value | undefined,
  buildTree: () => SyntaxNode | undefined,
): Contents {
  const fields = isMap(value) ? value : {};
  const range = { start: 0, end: text.length };
  const parsed = withLazyTree(range, fields, () => {
    const root = buildTree();
    return root?.type === 'map' ? root : mapOf([], range);
  });
  return contentsOf(fields, parsed);
}

function failedData(text: string, fault: SyntaxFault, rule: RuleId, salvage?: Value): Contents {
  const named = fault.rule.startsWith('limit/') ? fault : { ...fault, rule };
  return failedContents(text, named, isMap(salvage) ? salvage : undefined);
}

function withFlaw(contents: Contents, flaw: Flaw): Contents {
  const repairs = [flaw.message, ...contents.repairs];
  return { ...contents, repairs, flaws: [flaw, ...contents.flaws] };
}

function readYamlDocument(text: string, copy: string, document?: ParsedDocument): Contents {
  const [fault] = document?.faults ?? [];
  if (!fault) {
    const contents = dataContents(text, document?.value, () =>
      locatedYaml(text, lineRanges(text), copy),
    );
    return { ...contents, comments: commentsIn(copy) };
  }
  const lines = lineRanges(text);
  const fixed = fault.rule.startsWith('syntax/') ? fixYaml(copy) : undefined;
  if (!fixed) {
    const located = relocated(fault, locator(text, lines, copy));
    return failedData(text, located, 'syntax/yaml', document?.salvage);
  }
  return {
    ...dataContents(text, fixed.fields, () => locatedYaml(text, lines, fixed.text)),
    repairs: fixed.fixes.map(({ line, reason }) => `Line ${line + 1}: ${reason}`),
    flaws: fixed.fixes.map((fix) => lineFixFlaw(text, lines, fix)),
  };
}

export function readYaml(text: string): Contents {
  const plain = plainText(text);
  const [document, second] = parseFile(plain, 'yaml', 2);
  if (!second) return readYamlDocument(text, plain, document);

  const joined = plain.replace(DOCUMENT_MARKER, ' ');
  const contents = readYamlDocument(text, joined, parseFile(joined, 'yaml', 1)[0]);
  const start = locator(text, lineRanges(text), plain)(second.range.start);
  const range = { start, end: lineEnd(text, start) };
  return withFlaw(contents, { kind: 'syntax', message: JOINED, range });
}

function readJsonDocument(text: string, allowsComments: boolean): Contents {
  const tree = parseJson(text, allowsComments);
  const { root, value, salvage, faults } = toDocument({ start: 0, end: text.length }, tree);
  const [fault] = faults;
  return fault
    ? failedData(text, fault, 'syntax/json', salvage)
    : dataContents(text, value, () => root);
}

export function readJson(text: string): Contents {
  return readJsonDocument(text, false);
}

/** Single quotes and bare keys are not JSON, but it is clear what they mean. */
export function readJsonc(text: string): Contents {
  const json = readJsonDocument(text, true);
  const [fault] = json.parsed.faults;
  if (fault?.rule !== 'syntax/json') return json;

  const yaml = readYaml(text);
  const isRead = !yaml.failure && yaml.flaws.length === 0 && Object.keys(yaml.fields).length > 0;
  if (!isRead) return json;
  const range = { start: fault.start, end: fault.end };
  return withFlaw(yaml, { kind: 'syntax', message: `${NOT_JSON} ${fault.message}`, range });
}
