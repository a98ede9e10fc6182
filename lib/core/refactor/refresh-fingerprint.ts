import { applyOperations } from '../document/edit/edit-document';
import { parseFile, type Syntax } from '../document/parse';
import { textAt } from '../document/value';
import { fingerprintOf } from '../kinds/iris/fingerprint';

/** For a sprite that Rolesmith itself has changed. Any other document stays as it is. */
export function withFingerprintRefreshed(
  text: string,
  syntax: Syntax,
  document: number = 0,
): string {
  const value = parseFile(text, syntax)[document]?.value;
  const path = ['fingerprint', 'hash'];
  if (value === undefined || textAt(value, path) === undefined) return text;
  return applyOperations({ text, syntax, document }, [
    { type: 'set', path, value: fingerprintOf(value).hash },
  ]);
}
