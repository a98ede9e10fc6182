import { isScalar, visit } from 'yaml';
import { YAML_STYLE, yamlDocument } from './serialize';
import type { Value } from './value';

const LONGEST_INLINE_LIST = 72;
const LONGEST_INLINE_TEXT = 100;

/**
 * A manifest as a person would write it: short lists on one line, long text as a block, and the
 * comments of the file that it came from at the top.
 */
export function manifestText(manifest: Value, comments: readonly string[] = []): string {
  const document = yamlDocument(manifest);
  visit(document, {
    Seq(_, list) {
      const words = list.items.map((item) => (isScalar(item) ? String(item.value) : ' '));
      list.flow =
        words.join(', ').length <= LONGEST_INLINE_LIST && !words.some((word) => /\s/.test(word));
    },
    Scalar(role, scalar) {
      const { value } = scalar;
      if (role === 'value' && typeof value === 'string' && value.length > LONGEST_INLINE_TEXT)
        scalar.type ??= 'BLOCK_LITERAL';
    },
  });
  const header = comments.map((comment) =>
    `# ${comment.replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}`.trimEnd(),
  );
  return [...header, document.toString({ ...YAML_STYLE, flowCollectionPadding: false })].join('\n');
}
