import type { Hooks } from '../../formats/draft';

/** OpenCode has hooks only as plugins. The role's values enter the code as JSON, never as code. */
export function hookPlugin(agent: string, hooks: Hooks): string {
  return `// Runs the hooks of one agent. Written by Rolesmith: change the role, not this file.
import { spawnSync } from 'node:child_process';

const AGENT = ${JSON.stringify(agent)};
const HOOKS = ${JSON.stringify(hooks, null, 2)};

export const RoleHooks = async ({ directory }) => {
  const sessions = new Set();
  const run = (command) =>
    command ? spawnSync('sh', ['-c', command], { cwd: directory, encoding: 'utf8' }) : { status: 0 };
  const leave = (id) => sessions.delete(id) && run(HOOKS.on_deactivate);

  return {
    'chat.message': async ({ sessionID }, { message }) => {
      if (message.agent !== AGENT) return void leave(sessionID);
      if (!sessions.has(sessionID)) run(HOOKS.on_activate);
      sessions.add(sessionID);
    },
    'tool.execute.before': async ({ tool, sessionID }, { args }) => {
      if (!sessions.has(sessionID) || tool !== 'bash' || !/git[^]*commit/.test(args.command)) return;
      const { status, stdout, stderr } = run(HOOKS.pre_commit);
      if (status !== 0) throw new Error('The pre_commit hook failed.\\n' + stdout + stderr);
    },
    'tool.execute.after': async ({ tool, sessionID }) => {
      if (sessions.has(sessionID) && /^(edit|write|apply_patch)$/.test(tool)) run(HOOKS.post_save);
    },
    event: async ({ event }) => {
      if (event.type === 'session.idle') leave(event.properties.sessionID);
    },
  };
};
`;
}
