import { clientById } from '../../clients/formats';
import type { Finding, Problem } from '../../document/problem';
import { quote } from '../../document/wording';
import type { Analysis } from '../../language/analysis';
import { locateProblems } from '../../language/locate';
import { policiesOf } from '../../language/permissions/policies';
import type { RoleDocument } from '../../language/role-document';
import { toolsFor } from '../../permissions/access';
import { callText, type Call } from '../../permissions/call';
import { examplesFor } from '../../permissions/examples';
import { meaningOf } from '../../permissions/gains';
import { entryRule } from '../../permissions/list-rules';
import { ANYTHING, TooManyRulesError } from '../../permissions/overlaps';
import { matchesStars } from '../../permissions/pattern';
import {
  decide,
  isLooser,
  ruleText,
  type Answer,
  type Decision,
  type Policy,
} from '../../permissions/policy';
import { configurationsIn, rangeInConfiguration } from '../../workspace/configuration';
import { abilityNamed, expectationText, type Expectation } from '../../workspace/expectation';
import { taskFinding } from '../task-expectations';
import { cite } from './can';
import { Delegation } from './delegation';
import { subjectsOf, type Subject } from './subjects';
import { chainText } from './wording';

/** A call that goes against an expectation. Without one, that is unknown. */
interface Breach {
  call?: Call;
  decision?: Decision;
}

const MOST: Record<Expectation['kind'], Answer> = {
  never: 'deny',
  never_unasked: 'ask',
  can: 'deny',
};

/** A call of those that an expectation is about whose answer is nearer to `allow` than its bound. */
function callBeyond({ policy }: Subject, { what, kind }: Expectation): Breach | undefined {
  if (!policy) return {};
  const ability = abilityNamed(what);
  const entries = ability ? toolsFor(policy, ability) : [what];
  const about: Policy = { layers: [entries.map((entry) => entryRule({ entry }, 'deny'))] };
  // What a client lets through by itself because it only reads does not write, or reach the network.
  const isHarmless = ({ input }: Call, { because }: Decision): boolean =>
    ability !== undefined &&
    ability !== 'read' &&
    input !== undefined &&
    because.at(-1)?.inputs !== undefined &&
    !because.at(-1)?.origin;
  try {
    for (const call of examplesFor(about, policy)) {
      const decision = decide(about, call).answer === 'deny' ? decide(policy, call) : undefined;
      if (decision && isLooser(decision.answer, MOST[kind]) && !isHarmless(call, decision))
        return { call, decision };
    }
    return undefined;
  } catch (error) {
    if (error instanceof TooManyRulesError) return {};
    throw error;
  }
}

function breachText(
  analysis: Analysis,
  { name, runsIn }: Subject,
  { call, decision }: Breach,
): string {
  if (!call || !decision) return `what ${quote(name)} may do is unknown.`;
  const place = runsIn === undefined ? '' : ` in ${clientById(runsIn)?.label}`;
  const reasons = decision.because.map((rule) => {
    const { file, line, text } = cite(analysis, rule.origin, ruleText(rule));
    return file === null ? ` ${text}` : ` ${text.replace(/\.$/, '')} (${file}:${line}).`;
  });
  const shown = quote(callText(call).replaceAll(ANYTHING, '*'));
  return `for ${quote(name)}${place} the answer to ${shown} is ${quote(decision.answer)}.${reasons.join('')}`;
}

type Report = (subject: Subject | undefined, finding: Finding) => void;

function check(analysis: Analysis, expectation: Expectation, root: string, report: Report): void {
  const { agents, client, kind, index } = expectation;
  const subjects = subjectsOf(policiesOf(analysis), client).filter(
    ({ takesWork, place }) => takesWork && place.startsWith(root),
  );
  const isMeant = ({ name, aliases, isMain }: Subject): boolean =>
    agents === undefined ||
    (isMain ? agents === name : [name, ...aliases].some((own) => matchesStars(agents, own)));
  const meant = subjects.filter(isMeant);
  if (agents !== undefined && meant.length === 0)
    report(undefined, {
      rule: 'expect/no-agent',
      severity: 'warning',
      path: ['expect', index],
      message: `No agent is called ${quote(agents)}, so this expectation checks nothing.`,
    });

  const byMeaning = new Map<string, boolean>();
  const holds = (subject: Subject): boolean => {
    const key = subject.policy ? meaningOf(subject.policy) + String(subject.policy.sandboxed) : '';
    if (!byMeaning.has(key)) byMeaning.set(key, callBeyond(subject, expectation) !== undefined);
    return byMeaning.get(key) === true;
  };
  const vias =
    kind === 'can'
      ? undefined
      : new Delegation(subjects).gains((subject) =>
          holds(subject) ? { grade: 'full' } : undefined,
        );
  const broken = (subject: Subject, reason: string, breach?: Breach): void => {
    const path =
      breach?.decision?.because.find(({ origin }) => origin?.id === subject.id)?.origin?.path ?? [];
    const message = `It is expected that ${expectationText(expectation)}, but ${reason}`;
    report(subject, {
      rule: 'expect/broken',
      severity: 'error',
      path: subject.isMain ? ['expect', index] : path,
      message,
    });
  };

  for (const subject of meant) {
    const via = vias?.get(subject);
    const holder =
      via?.grade === 'full'
        ? subjects.find((other) => other.name === via.holder && holds(other))
        : undefined;
    const breach = holds(holder ?? subject)
      ? callBeyond(holder ?? subject, expectation)
      : undefined;
    if (kind === 'can' && !breach) broken(subject, `${quote(subject.name)} is denied that.`);
    if (kind === 'can' || !breach) continue;
    // A delegate that is meant too has a problem of its own, which is the one to fix.
    if (!via || !holder) broken(subject, breachText(analysis, subject, breach), breach);
    else if (!isMeant(holder))
      broken(
        subject,
        `${quote(subject.name)} may call ${quote(chainText(via))}, and ${breachText(analysis, holder, breach)}`,
      );
  }
}

/** Where the workspace goes against `expect` in its configuration. */
export function expectationProblems(analysis: Analysis): Problem[] {
  return configurationsIn(analysis).flatMap(({ document: own, configuration }) => {
    const problems: Problem[] = [];
    const report: Report = (subject, finding) => {
      const agent: RoleDocument | undefined = subject && analysis.document(subject.id);
      const placed = agent
        ? finding
        : { ...finding, range: rangeInConfiguration(analysis.text(own.file), finding.path) };
      problems.push(
        ...locateProblems(agent ?? own, [placed], analysis.lines((agent ?? own).file)).filter(
          ({ rule }) => rule === finding.rule,
        ),
      );
    };
    const { root } = analysis.placeOf(own.file);
    for (const expectation of configuration.expectations)
      check(analysis, expectation, root, report);
    for (const finding of configuration.tasks.flatMap(
      (task) => taskFinding(analysis, task, root) ?? [],
    ))
      report(undefined, finding);
    return problems;
  });
}
