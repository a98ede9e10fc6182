// V8's defaults are for programs that run on, and most commands are over in seconds. The figures are
// in docs/performance.md. A changed flag voids cached code, so that has to be loaded first.

import { setFlagsFromString } from 'node:v8';

function setFlag(flag: string): void {
  // These were measured on the V8 of Node.js 20. Another may not know them, and would say so.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString(flag);
}

/** Only the code that runs most is optimised. For the rest, that takes more time than it saves. */
export function optimiseLess(): void {
  setFlag('--interrupt-budget=300000');
}

/** Whether the space for new objects may grow. A small one saves memory, and is collected more often. */
export function letNewSpaceGrow(mayGrow: boolean): void {
  setFlag(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
}
