import { excerpt, InputError } from "@hangman/engine";

const PATIENCE_MS = 4_000;

/** A socket follows no redirect. One from HTTPS to HTTP would show the keys to the network. */
async function followed(site: string): Promise<string> {
  const asking = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) };
  const answer = await fetch(`${site}health`, asking).catch(() => null);
  if (!answer?.redirected) return site;
  const target = new URL(".", answer.url).href;
  return site.startsWith("https:") && !target.startsWith("https:") ? site : target;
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
