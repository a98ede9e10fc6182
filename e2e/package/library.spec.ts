import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './fixtures';

const TSC = resolve('node_modules/typescript/bin/tsc');
const RESOLUTIONS = { nodenext: 'nodenext', bundler: 'esnext' };

for (const [resolution, module] of Object.entries(RESOLUTIONS)) {
  test(`a consumer compiles under ${resolution} resolution, and runs`, ({ installed }) => {
    const node = (...args) => {
      const options = { cwd: installed.project, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    };
    copyFileSync('e2e/package/consumer.ts', join(installed.project, 'consumer.ts'));
    // With neither Node's nor the browser's types, and with the package's declarations checked.
    const settings = `--strict --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    node(TSC, ...settings.split(' '), '--outDir', resolution, 'consumer.ts');

    const program = `import { results } from './${resolution}/consumer.js';
      console.log(JSON.stringify(results));`;
    expect(JSON.parse(node('--input-type=module', '--eval', program))).toMatchObject({
      valid: true,
      manifest: { spec: { tools: { allowed: ['Read'] } } },
      exported: [expect.stringMatching(/^\.opencode\/.*scout\.md$/)],
      widened: [true],
      nodes: ['scout'],
      identity: 'Architect',
      targets: expect.arrayContaining(['claude-code']),
    });
  });
}
