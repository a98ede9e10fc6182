import { describe, expect, it } from 'vitest';
import { hookGroup, json, repository } from '@/lib/testing/set-ups';
import { addressOf, editItem, withoutItem } from './edit-item';

const addressIn = (file, text, name) => addressOf(repository({ [file]: text }).item(name));

describe('a hook in a settings file', () => {
  const FILE = '.claude/settings.json';
  const settings = (hooks) => json({ hooks, model: 'opus' });
  const [PreToolUse, Stop] = [
    [hookGroup('first', 'second'), hookGroup('third')],
    [hookGroup('last')],
  ];
  const text = settings({ PreToolUse, Stop });

  it.each([
    ['command', 'other', hookGroup('other')],
    ['matcher', 'Edit', { ...hookGroup('third'), matcher: 'Edit' }],
  ])('has its %s changed in place', (key, value, group) => {
    const address = addressIn(FILE, text, 'PreToolUse: third');
    expect(editItem(text, address, { type: 'set', path: [key], value }).text).toBe(
      settings({ PreToolUse: [PreToolUse[0], group], Stop }),
    );
  });

  it.each([
    ['alone', 'PreToolUse: first', { PreToolUse: [hookGroup('second'), PreToolUse[1]], Stop }],
    ['with its emptied group', 'PreToolUse: third', { PreToolUse: [PreToolUse[0]], Stop }],
    ['with its emptied event', 'Stop: last', { PreToolUse }],
  ])('is deleted %s', (_, name, left) => {
    expect(withoutItem(text, addressIn(FILE, text, name))).toBe(settings(left));
  });

  it('stays when the settings around it are deleted', () => {
    expect(withoutItem(text, addressIn(FILE, text, FILE))).toBe(
      json({ hooks: { PreToolUse, Stop } }),
    );
  });
});

describe.each([
  [
    '.codex/config.toml',
    '# Ours\r\nmodel = "gpt-5"\r\n\r\n',
    '[mcp_servers.db]\r\ncommand = "old"\r\n\r\n[mcp_servers.db.env]\r\nA = "b"\r\n\r\n',
    '[mcp_servers.web]\r\ncommand   = "web" # Kept\r\n',
  ],
  [
    '.gemini/settings.json',
    '{\n\t// Ours\n\t"mcpServers": {\n',
    '\t\t"db": { "command": "old" },\n',
    '\t\t"web": {"command":"web"}\n\t}\n}',
  ],
])('a server in %s', (file, before, own, after) => {
  const text = before + own + after;

  it('is edited, and no other byte changes', () => {
    const operation = { type: 'set', path: ['command'], value: 'new' };
    expect(editItem(text, addressIn(file, text, 'db'), operation).text).toBe(
      text.replace('old', 'new'),
    );
  });

  it('is deleted, and no other byte changes', () => {
    expect(withoutItem(text, addressIn(file, text, 'db'))).toBe(before + after);
  });
});
