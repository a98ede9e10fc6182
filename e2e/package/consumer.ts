// A program of the library's user. It is compiled and run beside the installed package.
import {
  assembleIdentity,
  diffRoles,
  exportRoles,
  graphRoles,
  importRoles,
  resolveRole,
  TARGETS,
  validateRoles,
  type ExportOptions,
  type Files,
} from 'rolesmith';

const agent = (tools: string): Files =>
  importRoles({
    '.claude/agents/scout.md': `---\nname: scout\ndescription: Looks\ntools: ${tools}\n---\nLook.\n`,
  }).files;

const files = agent('Read');
const options: ExportOptions = { targets: ['opencode'] };
const resolution = resolveRole(files, 'scout');
const assembly = assembleIdentity({}, 'Architect');

export const results = {
  valid: validateRoles(files).valid,
  manifest: resolution.resolved && resolution.manifest,
  exported: exportRoles(files, options).files.map(({ path }) => path),
  widened: diffRoles(files, agent('Read, Bash')).roles.map(({ widened }) => widened),
  nodes: graphRoles(files).nodes.map(({ name }) => name),
  identity: assembly.assembled && assembly.identity.name,
  targets: TARGETS,
};

// @ts-expect-error This would compile if the declarations had lost their types.
export const wrong: ExportOptions = { targets: ['no-such-tool'] };
