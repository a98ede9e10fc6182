// Draws a sample of the mentions in some repositories, to label. See docs/mentions.md.
import { createHash } from 'node:crypto';
import { basename, relative, resolve } from 'node:path';
import { loadWorkspace } from '../lib/cli/load-workspace';
import { proseMentions } from '../lib/core/language/prose/prose-mentions';

const [seed, size, ...folders] = process.argv.slice(2);
if (!(Number(size) > 0) || folders.length === 0) {
  console.error('Usage: npx tsx bench/mentions.ts SEED SIZE FOLDER…');
  process.exit(2);
}

function mentionsIn(folder: string): { rank: string; text: string }[] {
  const { analysis } = loadWorkspace([folder]);
  const mentions = proseMentions(analysis);
  console.log(`${basename(folder)}: ${mentions.length} mentions`);

  return mentions.map(({ file, line, start, end, to }) => {
    const text = analysis.text(file);
    const place = `${basename(folder)}/${relative(folder, file)}:${line}:${start}`;
    const before = text.slice(Math.max(0, start - 90), start);
    const quote = `${before}«${text.slice(start, end)}»${text.slice(end, end + 60)}`;
    return {
      // Ranked by place, a mention stays in the sample when others come and go.
      rank: createHash('sha256').update(`${seed} ${place}`).digest('hex'),
      text: `${place} → ${relative(folder, to)}\n   ${quote.replace(/\s+/g, ' ')}`,
    };
  });
}

folders
  .flatMap((folder) => mentionsIn(resolve(folder)))
  .sort((a, b) => (a.rank < b.rank ? -1 : 1))
  .slice(0, Number(size))
  .forEach(({ text }, index) => console.log(`${index + 1}. ${text}`));
