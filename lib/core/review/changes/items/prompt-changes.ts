// Skills and commands. Their text gives no access, but for the commands that the client runs from it.
import { BODY } from '../../../document/markdown/body';
import { textAt, valueAt, withValue, type Value } from '../../../document/value';
import { quote } from '../../../document/wording';
import { isOn } from '../../../formats/draft';
import { isCovered } from '../../../tools/algebra';
import { readToolList } from '../../../tools/tool-list';
import { valueChanges, type FieldChange } from '../field-changes';
import { hookWidens } from '../widening-fields';

const [APPROVED, MANUAL] = ['allowed-tools', 'disable-model-invocation'];
const PROMPT_KEYS = [BODY, 'prompt', 'template'];
/** These choose the agent that it runs as. */
const AGENT_KEYS = ['agent', 'mode', 'context', 'subtask'];
const SHELL_SNIPPET = /(?<![^\s(:"'])!`([^`\n]+)`|^```!\r?\n([^]*?)^```|!\{([^}]+)\}/gm;

function snippetsIn(fields: Value | undefined): string[] {
  const prompt = PROMPT_KEYS.map((key) => textAt(fields, [key]) ?? '').join('\n');
  return Array.from(
    prompt.matchAll(SHELL_SNIPPET),
    ([, inline, block, braced]) => inline ?? block ?? braced ?? '',
  );
}

function toolsAt(fields: Value | undefined, key: string): string[] {
  return readToolList(valueAt(fields, [key]));
}

function approvalChanges(before: Value | undefined, after: Value): FieldChange[] {
  const [earlier, later] = [toolsAt(before, APPROVED), toolsAt(after, APPROVED)];
  const path = [APPROVED];
  return [
    ...later
      .filter((tool) => !earlier.includes(tool))
      .map((tool): FieldChange => ({
        path,
        type: 'added',
        widened: !isCovered(tool, earlier),
        detail: `Approves ${quote(tool)}, which then runs without a question.`,
        after: tool,
      })),
    ...earlier
      .filter((tool) => !later.includes(tool))
      .map((tool): FieldChange => ({
        path,
        type: 'removed',
        widened: false,
        detail: `No longer lists ${quote(tool)} as approved.`,
        before: tool,
      })),
  ];
}

function widens(
  { path, after: value }: Omit<FieldChange, 'widened'>,
  before: Value | undefined,
  after: Value,
): boolean {
  const key = String(path[0]);
  if (key === 'hooks') return hookWidens(path[1], value);
  if (before === undefined) return false;
  if (key === 'disallowed-tools')
    return toolsAt(before, key).some((tool) => !isCovered(tool, toolsAt(after, key)));
  if (key === 'tools')
    return (
      valueAt(after, [key]) === undefined ||
      toolsAt(after, key).some((tool) => !toolsAt(before, key).includes(tool))
    );
  const givesAccess =
    toolsAt(after, APPROVED).length + snippetsIn(after).length > 0 ||
    valueAt(after, ['hooks']) !== undefined;
  return key === MANUAL ? givesAccess && !isOn(value) : AGENT_KEYS.includes(key);
}

export function promptChanges(before: Value | undefined, after: Value): FieldChange[] {
  const known = snippetsIn(before);
  const snippets = snippetsIn(after).filter((command) => !known.includes(command));
  const [earlier, later] = [before, after].map(
    (fields) => fields && withValue(fields, [APPROVED], undefined),
  );
  return [
    ...approvalChanges(before, after),
    ...snippets.map((command): FieldChange => ({
      path: [],
      type: 'added',
      widened: true,
      detail: 'Its prompt runs a command when it is used.',
      abridged: true,
      after: command,
    })),
    ...valueChanges(earlier, later).map((change) => ({
      ...change,
      widened: widens(change, before, after),
      ...(change.path[0] === BODY && { detail: 'The prompt changes.', abridged: true }),
    })),
  ];
}
