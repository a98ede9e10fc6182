import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-chromium';

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

// The system's package comes first where it can be had, because it brings its libraries along.
const installers = [
  ...(canUseApt ? ['apt-get update -qq && apt-get install -y -qq chromium-headless-shell'] : []),
  'npx playwright install --no-shell chromium',
];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`Installing Chromium: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
}

if (!findChromium()) {
  console.error('Chromium could not be installed. Install it yourself, or set CHROMIUM_PATH.');
  process.exit(1);
}
