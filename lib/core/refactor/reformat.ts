import { applyEdits as applyJsonEdits, format as formatJson } from 'jsonc-parser';
import { parseAllDocuments } from 'yaml';
import { BOM, withoutBom } from '../document/decode';
import { manifestText } from '../document/manifest-text';
import { parseFile, type Syntax } from '../document/parse';
import { lineBreakOf } from '../document/scan';
import { serialize } from '../document/serialize';
import { joinFiles } from '../document/slice';
import { sameValue, type Value } from '../document/value';

function valuesOf(text: string, syntax: Syntax): Value[] {
  return parseFile(text, syntax).map(({ value }) => {
    if (value === undefined) throw new Error('The text has a syntax error. Fix it first.');
    return value;
  });
}

function withLineBreaksOf(original: string, text: string): string {
  return text.replaceAll('\n', lineBreakOf(original));
}

/** Even indentation and spacing. Comments, key order and values stay. Throws if it cannot. */
export function formatText(text: string, syntax: Syntax): string {
  const values = valuesOf(text, syntax);
  const plain = withoutBom(text).replace(/\r\n?/g, '\n');
  const tidy =
    syntax === 'json'
      ? applyJsonEdits(
          plain,
          formatJson(plain, undefined, {
            tabSize: 2,
            insertSpaces: true,
            insertFinalNewline: true,
          }),
        )
      : parseAllDocuments(plain)
          .map((document) => document.toString({ lineWidth: 0, flowCollectionPadding: false }))
          .join('');
  if (values.length === 0) return text;
  if (!sameValue(valuesOf(tidy, syntax), values))
    throw new Error('Formatting would change a value, so the text was left as it is.');
  return (text.startsWith(BOM) ? BOM : '') + withLineBreaksOf(text, tidy);
}

/** The same documents in the other syntax. Comments cannot come along into JSON. */
export function inOtherSyntax(text: string, from: Syntax): string {
  const to = from === 'json' ? 'yaml' : 'json';
  const texts = valuesOf(text, from).map((value) =>
    to === 'json' ? serialize(value, to) : manifestText(value),
  );
  return withLineBreaksOf(text, joinFiles(texts, to));
}
