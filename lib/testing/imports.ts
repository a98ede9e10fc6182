import { parse } from 'yaml';
import { ImportReader } from '@/lib/core/import/import-reader';
import { ImportPlanner } from '@/lib/core/import/plan-import';
import { Analysis } from '@/lib/core/language/analysis';

/** Imports files given as `{path: text or bytes}`. */
export function importFiles(
  files,
  { named = false, normalise = true, into = new Analysis(), decisions = {} } = {},
) {
  const reader = new ImportReader({ normalise });
  for (const [path, content] of Object.entries(files)) {
    reader.add({
      path,
      named,
      bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
    });
  }
  const plan = new ImportPlanner(reader.readings(), into).plan(decisions);
  const texts = plan.changes.flatMap(([, text]) => text ?? []);
  return {
    ...plan,
    texts,
    get roles() {
      return texts.map((text) => parse(text));
    },
  };
}

export function importOne(path, content, options?) {
  const { entries, roles, texts } = importFiles({ [path]: content }, options);
  return { ...entries[0], role: roles[0], text: texts[0], tools: roles[0]?.spec.tools };
}

export const markdown = (header, body = 'Do the work.') => `---\n${header}\n---\n${body}\n`;
