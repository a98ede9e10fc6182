import { expect, it } from 'vitest';
import { Analysis } from '@/lib/core/language/analysis';
import { callText } from '@/lib/core/permissions/call';
import { isLooser } from '@/lib/core/permissions/policy';
import { can } from '@/lib/core/review/permissions/can';
import { claudeCode } from './permissions/claude-code';
import { codex } from './permissions/codex';
import { copilot } from './permissions/copilot';
import { gemini } from './permissions/gemini';
import { opencode } from './permissions/opencode';
import { answerOf, newPlace, newRun } from './permissions/play';
import { randomFrom } from './permissions/random';

const DRIVERS = [claudeCode, opencode, copilot, codex, gemini];
const SEED = Number(process.env.SEED ?? 1);

function generate(driver) {
  const random = randomFrom(SEED);
  return Array.from({ length: driver.scenarios }, (_, index) => {
    const place = newPlace();
    const made = driver.scenario(random, place, index);
    const files = Object.entries(made.files).filter(([, text]) => text);
    place.write(files);
    // OpenCode asks about a call that is repeated.
    const calls = [...new Map(made.calls.map((call) => [callText(call), call])).values()];
    const scenario = { ...made, place, files, calls };
    return { ...scenario, runs: made.ways.map((way) => newRun(driver, scenario, way)) };
  });
}

/** Where an agent can be run in two ways, the more permissive answer is the right one. */
function compare(driver, scenario) {
  const { files, agent, calls, runs } = scenario;
  const analysis = new Analysis(new Map(files));
  return calls.flatMap((made, index) => {
    const call = callText(made);
    const seen = runs.map((run) => run.seen[index] ?? {});
    // The client stopped before it came to its rules.
    if (seen.some(({ result }) => driver.undecided?.test(result))) return [];
    const answers = seen.map((one) => answerOf(driver, one));
    const theirs = answers.includes(undefined)
      ? undefined
      : answers.reduce((a, b) => (isLooser(b, a) ? b : a));
    const ours = can(analysis, { agent, call, client: driver.client.target }).answer;
    const evidence = seen.map(
      ({ result, isAbsent }, at) =>
        `${answers[at]}: ${isAbsent ? 'no such tool' : JSON.stringify(result?.slice(0, 120))}`,
    );
    return {
      scenario,
      ours,
      theirs,
      text: `${JSON.stringify(call)}: we say ${ours}; ${evidence.join('; ')}`,
    };
  });
}

function setUpOf({ agent, files }) {
  const telling = files.filter(([path]) => !path.includes('helper'));
  return [
    `As ${agent}, with`,
    ...telling.map(([path, text]) => `  ${path}: ${text.replace(/\n/g, '\\n')}`),
  ].join('\n');
}

function report(differences) {
  const scenarios = new Set(differences.map(({ scenario }) => scenario));
  return Array.from(scenarios, (own) => [
    setUpOf(own),
    ...differences.filter(({ scenario }) => scenario === own).map(({ text }) => `- ${text}`),
  ])
    .flat()
    .join('\n');
}

it.each(DRIVERS.map((driver) => [driver.client.target, driver]))(
  'can answers as %s does',
  async (name, driver) => {
    const scenarios = generate(driver);
    await driver.play(scenarios.flatMap(({ runs }) => runs));
    const results = scenarios.flatMap((scenario) => compare(driver, scenario));
    const differences = results.filter(({ ours, theirs }) => ours !== theirs);
    const counts = ['allow', 'ask', 'deny'].map(
      (answer) => `${results.filter(({ theirs }) => theirs === answer).length} ${answer}`,
    );
    console.log(
      `${name}, seed ${SEED}: ${results.length - differences.length} of ${results.length} agree (${counts.join(', ')})\n${report(differences)}`,
    );

    const texts = (isMeant) => differences.filter(isMeant).map(({ text }) => text);
    expect(
      texts(({ theirs }) => theirs === undefined),
      'unclear results',
    ).toEqual([]);
    expect(
      texts(({ theirs }) => theirs === 'allow'),
      'calls that slip through',
    ).toEqual([]);
    expect(results.length).toBeGreaterThanOrEqual(driver.leastCalls);
    expect(differences.length / results.length).toBeLessThanOrEqual(0.02);
  },
);
