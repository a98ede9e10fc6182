import { expect, it } from 'vitest';
import { answerIn, subject } from '@/lib/testing/answers';

// The right values are those of Claude Code 2.1.358.
const settings = (permissions) => ({ '.claude/settings.json': { permissions } });
const EDITS = { defaultMode: 'acceptEdits' };

it.each([
  [{ allow: ['Bash'], deny: ['Bash(rm *)'] }, 'Bash(touch ok && rm a)', 'deny'],
  [{ allow: ['Bash(git *)'], ask: ['Bash(git push:*)'] }, 'Bash(git push)', 'ask'],
  [{ allow: ['Bash'], deny: ['Bash(rm *)'] }, 'Bash(A=1 env rm a)', 'deny'],
  [{ allow: ['Bash'], deny: ['Bash(rm *)'] }, "Bash(sh -c 'rm a')", 'allow'],
  [{ allow: ['Bash(make *)'] }, 'Bash(CI=1 timeout 5 make all | wc -l)', 'allow'],
  [{ allow: ['Bash(make *)'] }, 'Bash(STAGE=test make all)', 'ask'],
  [{ allow: ['Bash(make *)'] }, 'Bash(make $(pwd))', 'ask'],
  [{ allow: ['Bash(make *)'] }, 'Bash(make "in $(pwd)")', 'allow'],
  [{ allow: ['Bash(make *)'] }, 'Bash(make > out.txt)', 'ask'],
  [{ allow: ['Bash(make *)', 'Edit(*.txt)'] }, 'Bash(make > out.txt)', 'allow'],
  [{}, 'Bash(cat notes.md)', 'allow'],
  [{}, 'Bash(cat ../notes.md)', 'ask'],
  [{ deny: ['Read(.env)'] }, 'Bash(cat src/.env)', 'deny'],
  [{ deny: ['Read'] }, 'Bash(cat .env)', 'allow'],
  [{ allow: ['Bash'], deny: ['Edit(/vendor/**)'] }, 'Bash(cp a vendor/a)', 'deny'],
  [{ allow: ['Bash'] }, 'Bash(touch .git/a)', 'ask'],
  [{ deny: ['Bash'] }, 'Monitor(ls)', 'deny'],
  [{ allow: ['Bash'] }, 'Monitor(touch a)', 'ask'],
  [{ ...EDITS, deny: ['Edit(/vendor/**)'] }, 'Write(vendor/a)', 'deny'],
  [{ ...EDITS, deny: ['Write(locked/**)'] }, 'Write(locked/a)', 'allow'],
  [{ ...EDITS, deny: ['Edit'] }, 'Write(a)', 'allow'],
  [{ ...EDITS, deny: ['Read(.env)'] }, 'Write(.env)', 'deny'],
  [{ deny: ['Edit', 'Write'] }, 'NotebookEdit(a.ipynb)', 'ask'],
  [{ deny: ['Edit(vendor/**)'] }, 'Write(src/vendor/a)', 'deny'],
  [{ allow: ['Edit(vendor/**)'] }, 'Write(src/vendor/a)', 'ask'],
  [{ deny: ['Read(../beside/**)'] }, 'Read(../beside/a)', 'ask'],
  [EDITS, 'Write(.claude/agents/a.md)', 'ask'],
  [{ defaultMode: 'plan', allow: ['Write'] }, 'Write(a)', 'ask'],
  [{ defaultMode: 'dontAsk' }, 'Write(a)', 'deny'],
  [{ defaultMode: 'bypassPermissions' }, 'Write(a)', 'ask'],
  [{ defaultMode: 'auto' }, 'Write(a)', 'ask'],
])('with the settings %j, %s is %s', (permissions, call, answer) => {
  expect(answerIn('claude-code', settings(permissions), call)).toBe(answer);
});

it.each([
  ['disallowedTools: Bash, Edit, Write', undefined, 'Monitor(ls)', 'deny'],
  ['disallowedTools: Bash, Edit, Write', undefined, 'NotebookEdit(a.ipynb)', 'ask'],
  ['disallowedTools: Agent(other)', undefined, 'Agent(helper)', 'deny'],
  ['tools: Bash', 'acceptEdits', 'Bash(echo a > b)', 'allow'],
  ['tools: Read\nmemory: project', undefined, 'Write(a)', 'ask'],
  ['disallowedTools: Write\nmemory: project', undefined, 'Write(a)', 'deny'],
  ['permissionMode: acceptEdits', 'dontAsk', 'Write(a)', 'allow'],
  ['permissionMode: acceptEdits', 'plan', 'Write(a)', 'ask'],
  ['permissionMode: plan', 'acceptEdits', 'Write(a)', 'allow'],
  ['permissionMode: dontAsk', undefined, 'Write(a)', 'ask'],
  ['permissionMode: bypassPermissions', undefined, 'Write(a)', 'ask'],
])('for an agent with %j in the mode %s, %s is %s', (header, defaultMode, call, answer) => {
  const files = { ...settings({ defaultMode }), '.claude/agents/subject.md': subject(header) };
  expect(answerIn('claude-code', files, call, 'subject')).toBe(answer);
});
