// If this file is missing or lacks a new message, run `pnpm message-ids`.
import type { MessageId } from "./message-id.ts";

export type Value = string | number | Notice | readonly (string | Notice)[];

/** Something to tell the player. It becomes a sentence only at the edge, in their language. */
export interface Notice {
  readonly code: MessageId;
  readonly values?: Readonly<Record<string, Value>>;
}

export function notice(code: MessageId, values?: Notice["values"]): Notice {
  return values ? { code, values } : { code };
}

/** A fault in what the user gave us. Its notice names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly notice: Notice;

  constructor(what: MessageId | Notice, values?: Notice["values"], options?: ErrorOptions) {
    super(typeof what === "string" ? what : what.code, options);
    this.notice = typeof what === "string" ? notice(what, values) : what;
  }
}

export function noticeOf(error: unknown): Notice {
  if (error instanceof InputError) return error.notice;
  return notice("unforeseen", { detail: error instanceof Error ? error.message : String(error) });
}
