import { Analysis } from '@/lib/core/language/analysis';
import { can } from '@/lib/core/review/permissions/can';

/** `can`'s answer for a call, in a project of these files. One that is not text is written as JSON. */
export function answerIn(client, files, call, agent = 'main') {
  const texts = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);
  return can(new Analysis(new Map(texts)), { agent, call, client }).answer;
}

/** The file of an agent called `subject`. */
export const subject = (header = '') =>
  `---\nname: subject\ndescription: For a test.\n${header}\n---\nDo the work.\n`;
