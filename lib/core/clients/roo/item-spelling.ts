import {
  EDITOR_VARIABLES,
  usualFields,
  type ItemSpelling,
} from '../../formats/exporting/item-spelling';
import { markdownFile } from '../../formats/exporting/markdown-file';

export const ROO_SPELLING: ItemSpelling = {
  skills: { folder: '.roo/skills' },
  commands: {
    hasAgent: true,
    file: ({ steps, description, hint, agent, prompt }) => [
      `.roo/commands/${steps.join('-')}.md`,
      markdownFile({ description, 'argument-hint': hint, mode: agent }, prompt),
    ],
  },
  servers: {
    path: '.roo/mcp.json',
    key: 'mcpServers',
    variables: EDITOR_VARIABLES,
    variable: (name) => `\${env:${name}}`,
    exceptKey: 'disabledTools',
    off: { disabled: true },
    fields: (connection) => ({
      type: connection.transport === 'http' ? 'streamable-http' : connection.transport,
      ...usualFields(connection),
    }),
  },
};
