const WINDOW_MS = 60_000;

/** Counts each client's requests by the minute. Forgetting all at once keeps its memory flat. */
export class RateLimiter {
  private counts = new Map<string, number>();
  private windowEnd = 0;

  /** A limit of 0 is none. */
  constructor(private readonly perMinute: number) {}

  /** The seconds that the client must wait, or 0 if it may go on. */
  take(client: string, now: number = Date.now()): number {
    if (this.perMinute === 0) return 0;
    if (now >= this.windowEnd)
      [this.counts, this.windowEnd] = [new Map<string, number>(), now + WINDOW_MS];
    const count = (this.counts.get(client) ?? 0) + 1;
    this.counts.set(client, count);
    return count > this.perMinute ? Math.ceil((this.windowEnd - now) / 1000) : 0;
  }
}
