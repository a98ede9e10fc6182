// Prints each figure as a row of a Markdown table. Arguments choose among the parts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../lib/testing/server';
import { feedback, keystroke, moving, reopening } from './browser';
import { coldLoad } from './cold-load';
import {
  commandsAtScale,
  exportBesideRuler,
  validateBesideLinter,
  validateBesideNode,
} from './command-line';
import { crowd } from './crowd';
import { deliveredBesidePeers } from './delivered';
import { HEADING, row, type Figure } from './figures';
import { amongUnrelatedFiles } from './large-repository';
import { routeBesideList, verifyBesideStarts } from './trying';

const peers = process.env.PEER_PACKAGES ?? '';
const scratch = mkdtempSync(join(tmpdir(), 'rolesmith-bench-'));
const environment = { ROLESMITH_DATA_DIR: scratch, ROLESMITH_REQUESTS_PER_MINUTE: '0' };
const { origin, stop } = await startServer(environment);

const PARTS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  delivered: () => deliveredBesidePeers(scratch, peers),
  export: () => exportBesideRuler(scratch, peers),
  validate: () => validateBesideNode(scratch),
  lint: () => validateBesideLinter(scratch, peers),
  verify: () => verifyBesideStarts(scratch, peers),
  route: () => routeBesideList(scratch),
  unrelated: () => amongUnrelatedFiles(scratch),
  load: () => coldLoad(origin, peers),
  keystroke: () => keystroke(origin, scratch),
  feedback: () => feedback(origin),
  moving: () => moving(origin),
  scale: () => commandsAtScale(scratch),
  crowd: () => crowd(scratch),
  reopen: () => reopening(origin),
};

try {
  console.log(HEADING);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part)
      throw new Error(`There is no part ${name}. Choose among ${Object.keys(PARTS).join(', ')}.`);
    for (const figure of await part()) console.log(row(figure));
  }
} finally {
  await stop();
  rmSync(scratch, { recursive: true });
}
