// Writes the library's type of a target's id from the list of clients. With --check, fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { TARGET_IDS } from '../lib/core/clients/targets';

const FILE = 'lib/library/generated/target.ts';

const members = TARGET_IDS.map((id) => `\n  | '${id}'`).join('');
const text = `// Written by \`npm run docs\`.\n\nexport type Target =${members};\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(FILE, text);
} else if (readFileSync(FILE, 'utf8') !== text) {
  console.error(`${FILE} is stale. Run: npm run docs`);
  process.exitCode = 1;
}
