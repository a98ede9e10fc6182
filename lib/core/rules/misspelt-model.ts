import { distance } from 'fastest-levenshtein';
import type { Finding } from '../document/problem';
import { textAt, type ValueMap } from '../document/value';
import { nearest, quote } from '../document/wording';
import { invalidValue, type ClientFormat } from '../formats/format';
import { childSchema } from '../schema/schema-at';
import { setFix } from '../schema/type-finding';

const SHORTEST_WORD = 5;

/** New models keep coming, so a name is flagged only if it nearly is one that the schema suggests. */
export function misspeltModel({ schema, label }: ClientFormat, fields: ValueMap): Finding[] {
  const [model, known = []] = [textAt(fields, ['model']), childSchema(schema, 'model')?.examples];
  if (model === undefined) return [];
  const correctedWord = (word: string): string => {
    const isJudged = word === model || word.length >= SHORTEST_WORD;
    const meant =
      isJudged && !known.includes(word.toLowerCase()) ? nearest(word, known) : undefined;
    return meant !== undefined && (word === model || distance(word, meant) === 1) ? meant : word;
  };
  const meant = model.replace(/[a-z]+/gi, correctedWord);
  if (meant === model) return [];
  const message = `${label} has no model ${quote(model)}. Did you mean ${quote(meant)}?`;
  return [invalidValue(['model'], message, setFix(`Change to ${meant}`, ['model'], meant))];
}
