import { versionOf, type Save, type SaveConflict } from './protocol';

/** The edits that the disk does not have yet, each with the versions that it may replace. */
export class UnsavedEdits {
  private readonly saves = new Map<string, Save>();

  get size(): number {
    return this.saves.size;
  }

  has(path: string): boolean {
    return this.saves.has(path);
  }

  add(save: Save): void {
    this.saves.set(save.path, save);
  }

  edit(path: string, text: string | undefined, onDisk: string | undefined): void {
    this.add({ path, text, bases: this.saves.get(path)?.bases ?? [versionOf(onDisk)] });
  }

  /** What to send. Each text becomes a base, since it may arrive though no answer comes back. */
  send(): Save[] {
    const sent = [...this.saves.values()];
    for (const save of sent)
      this.add({ ...save, bases: [...new Set([...save.bases, versionOf(save.text)])] });
    return sent;
  }

  /** Returns the edit that was made while `saved` was under way, if there is one. */
  confirm(saved: Save, conflict: SaveConflict | undefined): Save | undefined {
    const latest = this.saves.get(saved.path);
    this.saves.delete(saved.path);
    if (!latest || latest.text === saved.text) return undefined;
    const path = conflict?.kind === 'saved-beside' ? conflict.copy : saved.path;
    const rebased = { path, text: latest.text, bases: [versionOf(saved.text)] };
    this.add(rebased);
    return rebased;
  }
}
