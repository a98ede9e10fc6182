import { expect, it } from 'vitest';
import { checkAndExport } from './server-or-browser';

const engine = { validate: () => 'report', export: () => ({ files: 'from the browser' }) };
const session = { state: { files: new Map([['a.yaml', '']]) }, ask: (work) => work(engine) };
const done = () =>
  Promise.resolve({ ok: true, result: { files: 'from the server', validation: 'report' } });
const refused = (code) => () => Promise.resolve({ ok: false, error: 'No.', code });

it.each([
  [done, 'from the server', undefined],
  [refused('too-much-work'), 'from the browser', 'too-large'],
  [refused('server-busy'), 'from the browser', 'unreachable'],
])('sends the workspace once, and says who exported (%#)', async (exportWorkspace, files, why) => {
  const checked = await checkAndExport(session, { exportWorkspace }, {});
  expect(checked).toEqual({ result: { files, validation: 'report' }, fallback: why });
});
