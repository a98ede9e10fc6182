import { spliceEncoded } from '../edit/splice-encoded';
import { lineBreakOf } from '../scan';
import { insertAt, type TextEdit } from '../text-edit';
import type { ScalarNode } from '../tree';

/** Ways to give a Markdown file another body, smallest first. */
export function* bodyAttempts(
  text: string,
  body: ScalarNode,
  hasHeader: boolean,
  value: string,
): Generator<TextEdit[]> {
  const lineBreak = lineBreakOf(text);
  const encode = (part: string): string => part.replaceAll('\n', lineBreak);
  const edits = spliceEncoded(text, body, String(body.value), value, /\r\n/g, encode);
  yield edits;

  // The header's last line may lack its end, and a first blank line is not read as the body's.
  // Without a header, an empty one keeps a body that looks like one from being taken for it.
  const leads = hasHeader ? ['\n', '\n\n'] : ['---\n---\n\n'];
  for (const lead of leads) yield [insertAt(body.start, encode(lead)), ...edits];
}
