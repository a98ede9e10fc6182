import { safeName } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import { textAt } from '../../document/value';
import { quote } from '../../document/wording';
import type { Command } from '../../formats/exporting/item-spelling';
import { modelNamed } from '../../formats/exporting/models';
import { toRoleName } from '../../formats/role-name';
import { roleNameOf } from '../../language/role-document';
import { isCovered } from '../../tools/algebra';
import { readToolList } from '../../tools/tool-list';
import { configurationBeside } from '../../workspace/configuration';
import { reportRest, WHOLE, type Move } from './move';
import { respell } from './placeholders';
import { addManualFile, addSkillFile, lostLimit, MANUAL, skillText } from './skills';

const PLACED = [
  BODY,
  'prompt',
  'template',
  'name',
  'description',
  'argument-hint',
  'context',
  'subtask',
  MANUAL,
];

/** The agent that it runs as, under its exported name. A client's built-in agents do not come along. */
function agentOf({ analysis, document }: Move): string | undefined {
  const { to = '' } =
    analysis
      .factsOf(document)
      .dependencies.find(({ type, wants }) => type === 'runs' && wants === 'agent') ?? {};
  const agent = analysis.document(to);
  return agent && roleNameOf(agent);
}

function modelOf({ analysis, document, fields, to, client, isOwn, out }: Move): string | undefined {
  const name = textAt(fields, ['model']);
  if (name === undefined || !to.commands.hasModel) return undefined;
  const { models } = configurationBeside(analysis, document.file);
  return isOwn ? name : modelNamed(name, models, out, client);
}

function addAsSkill(move: Move, { steps, description, hint, prompt }: Command): void {
  const fields = { description, [MANUAL]: true, ...(hint && { 'argument-hint': hint }) };
  addManualFile(
    move,
    addSkillFile(move, steps.join('-'), (name) => skillText(name, fields, prompt)),
  );
  move.out.report(WHOLE, 'approximated', 'It is a skill there, which only a person calls.');
}

/** A namesake goes into a folder of its plugin's or its project's name. */
function addFile(
  { native, out }: Move,
  command: Command,
  fileOf: (command: Command) => [string, string],
): void {
  const owner = toRoleName(
    native.context.claim?.plugin ?? native.context.claim?.project ?? '',
    'other',
  );
  const [path, text] = fileOf(command);
  if (out.tryAdd({ kind: 'file', path, text })) return out.report(WHOLE, 'kept');
  out.file(...fileOf({ ...command, steps: [owner, ...command.steps] }));
  out.report(
    WHOLE,
    'approximated',
    `Another command has its name, so it has ${quote(owner)} before it.`,
  );
}

export function writeCommand(move: Move): void {
  const { document, native, fields, from, to, isOwn, out } = move;
  const { claim, source, base } = native.context;
  const steps = (claim?.inner?.split('/') ?? [native.draft?.name ?? document.name]).map(safeName);
  const { prompt, caveats, commands } = respell(
    native.draft?.preamble ?? '',
    from?.commands ?? {},
    to.commands,
  );
  const description =
    native.draft?.description ?? /^[#\s]*(.{1,200})/.exec(prompt)?.[1] ?? document.name;
  const agent = to.commands.hasAgent ? agentOf(move) : undefined;
  const hint = textAt(fields, ['argument-hint']);
  const command = { steps, description, hint, agent, model: modelOf(move), prompt };

  const { file } = to.commands;
  if (isOwn && file && base.length === 0)
    return addFile(move, command, (named) => [file(named)[0], source.text]);
  if (file) addFile(move, command, file);
  else addAsSkill(move, command);

  for (const caveat of caveats) out.report(['prompt'], 'approximated', caveat);
  const approved = readToolList(fields['allowed-tools']);
  const unasked =
    to.commands.shell?.isUnasked && !from?.commands.shell?.isUnasked
      ? commands.find((line) => !isCovered(`Bash(${line})`, approved))
      : undefined;
  if (unasked !== undefined)
    out.report(['prompt'], 'widened', `${out.label} runs ${quote(unasked)} without a question.`);

  const isAgentKey = (key: string): boolean => key === 'agent' || key === 'mode';
  const isPlaced = (key: string): boolean =>
    PLACED.includes(key) ||
    (isAgentKey(key) && agent !== undefined) ||
    (key === 'model' && to.commands.hasModel === true);
  // A built-in agent's name is no limit that the author set.
  const limits = Object.keys(fields).filter(
    (key) => !isPlaced(key) && lostLimit(key, fields) && (!isAgentKey(key) || agentOf(move)),
  );
  for (const key of limits)
    out.report([key], 'widened', `${out.label} has no place for it. ${lostLimit(key, fields)}`);
  reportRest(move, [...Object.keys(fields).filter(isPlaced), ...limits]);
}
