const MIB = 1024 * 1024;

export const LIMITS = {
  documentBytes: MIB,
  documentDepth: 64,
  documentAliases: 200,
  problemsPerDocument: 200,
  workspaceDocuments: 20_000,
  workspaceBytes: 256 * MIB,
  extendsChain: 200,
  toolListEntries: 1000,
  toolListBytes: 32 * 1024,
  inflatedBytes: 64 * MIB,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  if (bytes < MIB) return `${Math.round(bytes / 1024)} KiB`;
  return `${Number((bytes / MIB).toFixed(1))} MiB`;
}

const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

/** Tokenisers differ, but English runs to about four bytes a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(byteLength(text) / 4);
}
