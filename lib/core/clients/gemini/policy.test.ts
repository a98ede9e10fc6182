import { expect, it } from 'vitest';
import { answerIn, subject } from '@/lib/testing/answers';

// The right values are those of Gemini CLI 0.72.0.
it.each([
  [{}, 'Bash(ls)', 'allow'],
  [{}, 'Bash(touch a)', 'ask'],
  [{ allowed: ['run_shell_command(git)'] }, 'Bash(git push)', 'allow'],
  [{ allowed: ['run_shell_command(git)'] }, 'Bash(ls)', 'deny'],
  [{ exclude: ['run_shell_command(touch)'] }, 'Bash(touch a)', 'ask'],
  [{ core: ['write_file'] }, 'Write(a)', 'allow'],
  [{ core: ['write_file'] }, 'Read(a)', 'deny'],
  [{}, 'Read(src/.env)', 'deny'],
  [{}, 'Read(.env.example)', 'allow'],
  [{}, 'Read(../a)', 'deny'],
])('with the settings for tools %j, %s is %s', (tools, call, answer) => {
  expect(answerIn('gemini', { '.gemini/settings.json': { tools } }, call)).toBe(answer);
});

it('lets no subagent call another', () => {
  const files = { '.gemini/agents/subject.md': subject('tools: [invoke_agent]') };
  expect(answerIn('gemini', files, 'Agent(helper)', 'subject')).toBe('deny');
});
