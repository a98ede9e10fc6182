import { expect, it } from 'vitest';
import { checkAndExport } from './server-or-browser';

const engine = { validate: () => 'report', export: () => 'from the browser' };
const session = { state: { files: new Map([['a.yaml', '']]) }, ask: (work) => work(engine) };
const done = (result) => () => Promise.resolve({ ok: true, result });
const refused = (code) => () => Promise.resolve({ ok: false, error: 'No.', code });

it.each([
  [done('report'), done('from the server'), 'from the server', undefined],
  [done('report'), refused('too-much-work'), 'from the browser', 'too-large'],
  [refused('too-much-work'), done('from the server'), 'from the browser', 'too-large'],
  [done('report'), refused('server-busy'), 'from the browser', 'unreachable'],
])('says who exported, and why (%#)', async (validateWorkspace, exportWorkspace, result, why) => {
  const checked = await checkAndExport(session, { validateWorkspace, exportWorkspace }, {});
  expect(checked).toEqual({ report: 'report', result, fallback: why });
});
