import type { Value } from '../document/value';
import type { Slot } from '../receipts/slots';
import { DataFile } from './data-file';
import { MarkdownFile } from './markdown-sections';
import type { SharedFile } from './pieces';
import { TomlFile } from './toml-file';

class WholeFile implements SharedFile {
  constructor(private current: string | undefined) {}

  get(): Value | undefined {
    return this.current;
  }

  set(_slot: Slot, value: Value | undefined): void {
    this.current = typeof value === 'string' ? value : undefined;
  }

  text(): string | undefined {
    return this.current;
  }
}

/** Throws, saying why, if the text cannot be merged into. */
export function openFile(path: string, kind: Slot['kind'], text: string | undefined): SharedFile {
  if (kind === 'file') return new WholeFile(text);
  if (path.endsWith('.toml')) return new TomlFile(text ?? '');
  return kind === 'section' ? new MarkdownFile(text ?? '') : new DataFile(path, text ?? '');
}
