import { accessSync, constants } from "node:fs";
import type { Host } from "../arguments/invocation.ts";
import { CODE_CACHES, hasCodeCaches, load } from "./code-caches.ts";

export { load, saveCodeCaches } from "./code-caches.ts";

/** A Node that has no caches yet makes its own. */
async function makeCodeCaches(): Promise<void> {
  try {
    accessSync(CODE_CACHES, constants.W_OK);
    (await import("./rehearse.ts")).rehearse(__dirname);
  } catch {
    // Where it cannot, the game only starts slower.
  }
}

export async function start(args: readonly string[], host: Host): Promise<void> {
  if (!hasCodeCaches()) await makeCodeCaches();
  await (load("./main.cjs") as typeof import("../main.ts")).main(args, host);
}
