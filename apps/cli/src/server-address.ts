import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { excerpt, InputError } from "@hangman/engine";

const PATIENCE_MS = 4_000;
const MAX_REDIRECTS = 5;

/** Not by `fetch`, which in Node 20 may never settle if the server hangs up. */
async function redirectOf(url: URL): Promise<URL | null> {
  const { request } = await (url.protocol === "https:"
    ? import("node:https")
    : import("node:http"));
  const asking = request(url, { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) }).end();
  const [answer]: IncomingMessage[] = await once(asking, "response");
  asking.on("error", () => {}).destroy();
  return answer?.headers.location ? new URL(answer.headers.location, url) : null;
}

/** A socket follows no redirect. One from HTTPS to HTTP would show the keys to the network. */
async function followed(site: string): Promise<string> {
  let url = new URL("health", site);
  for (let count = 0; count < MAX_REDIRECTS; count += 1) {
    const next = await redirectOf(url).catch(() => null);
    if (!next || ![url.protocol, "https:"].includes(next.protocol)) break;
    url = next;
  }
  return new URL(".", url).href;
}

/** Where the server is, from an address as people type it: with or without its scheme and slash. */
export async function siteOf(given: string | undefined, command: "host" | "join"): Promise<string> {
  if (given === undefined) throw new InputError("room-needs-server", { command });
  const address = given.includes("://") ? given : `http://${given}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new InputError("room-wrong-server", { given: excerpt(given) });
  const { origin, pathname } = new URL(address);
  return followed(origin + pathname.replace(/\/(index\.html)?$|$/, "/"));
}
