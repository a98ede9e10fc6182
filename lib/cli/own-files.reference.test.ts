import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import { corpusFiles, REFERENCE } from '@/lib/testing/reference';
import { loadWorkspace } from './load-workspace';

it.each(corpusFiles().map((file) => relative(join(REFERENCE, 'corpus'), file)))(
  '%s exports to its own format as it is',
  (name) => {
    const file = join(REFERENCE, 'corpus', name);
    const { analysis, documents } = loadWorkspace([file]);
    const { files } = runTargetExport(analysis, {
      targets: [documents[0].native.format.client],
      allowWidening: false,
    });
    expect(files).toEqual([
      expect.objectContaining({
        path: analysis.placeOf(documents[0].file).path,
        text: readFileSync(file, 'utf8'),
      }),
    ]);
    expect(file.endsWith(files[0].path)).toBe(true);
  },
);
