import type { RoleDocument } from '../language/role-document';

/** Finds the marks around the texts of a copy. The number is the first group of a start, and the second of an end. */
export const MARK = /\[\[rolesmith (\d+)\]\]\n?|\n?\[\[\/rolesmith (\d+)\]\]/g;

export function startMark(number: number): string {
  return `[[rolesmith ${number}]]`;
}

/**
 * Marks where each text of a copy starts and ends, so that it is found in a request whatever the
 * client makes of it. Equal texts get one number, since a client may drop a repeat.
 */
export class Marks {
  private readonly numbers = new Map<string, number>();
  /** For each number, the items that have its text. */
  readonly owners: RoleDocument[][] = [];

  around(text: string, owner: RoleDocument): string {
    const trimmed = text.trim();
    if (trimmed === '') return text;
    const number = this.numbers.get(trimmed) ?? this.numbers.size;
    this.numbers.set(trimmed, number);
    (this.owners[number] ??= []).push(owner);
    return text.replace(
      trimmed,
      () => `${startMark(number)}\n${trimmed}\n[[/rolesmith ${number}]]`,
    );
  }

  startOf(owner: RoleDocument): string | undefined {
    const number = this.owners.findIndex((owners) => owners.includes(owner));
    return number < 0 ? undefined : startMark(number);
  }
}
