import type { ValueMap } from '../../document/value';
import { Fields, isOn, makeReadOnly, markdownDraft, noteDoubt, type Draft } from '../draft';
import type { Format } from '../format';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../../document/split-list';

function readRule(source: Source, fields: Fields): Draft {
  const always = isOn(fields.rest.alwaysApply) || source.path.endsWith('.cursorrules');
  if (always) fields.take('alwaysApply');
  const filePatterns = splitList(fields.take('globs'));
  return { ...markdownDraft(source, fields, always ? 'always-rule' : 'rule'), filePatterns };
}

function read(source: Source, values: ValueMap): Draft[] {
  const fields = new Fields(values);
  if (/\.mdc$|\.cursorrules$/i.test(source.path) || hasAnyKey(source, 'globs', 'alwaysApply')) {
    return [readRule(source, fields)];
  }
  const draft = markdownDraft(source, fields, 'agent');
  if (isOn(values.readonly)) {
    fields.take('readonly');
    makeReadOnly(draft, '`readonly`');
    if (values.readonly !== true)
      noteDoubt(draft, '`readonly` is not a plain `true`, but was read as one.');
  }
  return [draft];
}

export const cursorFormat: Format = {
  id: 'cursor',
  label: 'Cursor',
  paths: /(^|\/)\.cursor\/agents\/.+\.md$|\.mdc$|(^|\/)\.cursorrules$/i,
  recognises: (source) =>
    source.hasHeader && hasAnyKey(source, 'globs', 'alwaysApply', 'readonly', 'is_background'),
  read,
};
