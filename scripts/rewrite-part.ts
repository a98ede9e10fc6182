import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';

/** Puts text between two comments of a page. With --check, fails if the page would change. */
export async function rewritePart(page: string, name: string, text: string): Promise<void> {
  const part = new RegExp(`(?<=<!-- ${name} -->\\n)[^]*(?=<!-- end of ${name} -->)`);
  const current = readFileSync(page, 'utf8');
  const fresh = await format(
    current.replace(part, () => `\n${text}\n\n`),
    { filepath: page, printWidth: 100, singleQuote: true },
  );
  if (!process.argv.includes('--check')) {
    writeFileSync(page, fresh);
  } else if (fresh !== current) {
    console.error(`The ${name} in ${page} is stale. Run: npm run docs`);
    process.exitCode = 1;
  }
}
