import { once } from "node:events";
import { say } from "@hangman/messages";
import { siteApp } from "@hangman/server/site";
import type { Invocation } from "../arguments/invocation.ts";
import { print } from "../line/output.ts";
import { LOOPBACK, listen, siteFolder } from "../site-server.ts";

// A browser keeps saved rounds per port, so the default never changes.
const DEFAULT_PORT = 4264;

export async function web({ options: { port = DEFAULT_PORT }, host }: Invocation): Promise<void> {
  host.prepareWeb();
  const app = await siteApp(siteFolder());
  await app.ready();
  print([
    `http://${LOOPBACK}:${await listen(app.server, port, LOOPBACK)}/`,
    say("serve-how-to-stop"),
  ]);
  await once(app.server, "close");
}
