export type RefusalStatus =
  400 | 401 | 403 | 404 | 405 | 409 | 413 | 415 | 421 | 422 | 429 | 503 | 507;

/** A request that is turned down. Programs rely on `code`; the message is for people. */
export class Refusal extends Error {
  constructor(
    readonly status: RefusalStatus,
    readonly code: string,
    message: string,
    /** More keys for the answer. */
    readonly details: object = {},
  ) {
    super(message);
  }

  get body(): object {
    return { error: this.code, message: this.message, ...this.details };
  }
}
