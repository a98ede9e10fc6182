// A slice shares the memory of its text, and so does a joined text until it is first read. That is
// how a thousand prompts are held once, however many files are made of them.

/** With one line end in place of the white space at its end. */
export function withOneLineEnd(text: string): string {
  const { length } = text.trimEnd();
  return text[length] === '\n' ? text.slice(0, length + 1) : `${text.slice(0, length)}\n`;
}

/** The same text, to read and throw away. Reading a joined text itself would leave a copy in it. */
export function temporaryCopy(text: string): string {
  return `${text} `.slice(0, -1);
}
