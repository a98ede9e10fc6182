/** A tool's own names, each with the canonical tools that it grants. Preferred names come first. */
export type ToolTable = readonly (readonly [native: string, canonical: readonly string[]])[];

export function lookUp(table: ToolTable, native: string): readonly string[] | undefined {
  return table.find(([name]) => name.toLowerCase() === native.toLowerCase())?.[1];
}

/** The canonical allow-list for a native one. `*` anywhere in it means that there is no limit. */
export function canonicalList(
  native: readonly string[],
  translate: (tool: string) => readonly string[],
): string[] | undefined {
  return native.includes('*') ? undefined : [...new Set(native.flatMap(translate))];
}
