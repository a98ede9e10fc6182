import { activations, parseEnvironment } from '@/lib/core/review/activation';
import { EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines, problemLines } from './output';

export interface ActivateOptions {
  file: string[];
  command?: string;
  env: string[];
  format: 'text' | 'json';
}

export function activate(
  paths: string[],
  { file, command, env, format }: ActivateOptions,
): ExitCode {
  const { analysis, unreadable } = loadWorkspace(paths);
  const roles = activations(analysis, { files: file, command, env: parseEnvironment(env) });
  const active = roles.filter((role) => role.active).map(({ name }) => name);
  if (format === 'json') printJson({ active, roles });
  else if (roles.length === 0) printLines(['No role has an activation.']);
  else
    printLines(roles.map((role) => `${role.active ? 'on ' : 'off'}  ${role.name}: ${role.reason}`));

  const errors = [...unreadable, ...analysis.roleErrors()];
  printLines(problemLines(errors), process.stderr);
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
