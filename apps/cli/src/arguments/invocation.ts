import type { Options } from "./options.ts";

/** What the launcher lends to the app. */
export interface Host {
  /** Brings the web app's build up to date, where there are sources to build it from. */
  prepareWeb(): void;
}

export interface Invocation {
  readonly operands: readonly string[];
  readonly options: Options;
  readonly host: Host;
}
