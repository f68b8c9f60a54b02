import { once } from "node:events";
import { createServer } from "node:http";
import { say } from "@hangman/messages";
import type { Invocation } from "../arguments/invocation.ts";
import { print } from "../line/output.ts";
import { LOOPBACK, listen, siteFiles } from "../site-server.ts";

// A browser keeps saved rounds per port, so the default never changes.
const DEFAULT_PORT = 4264;

export async function web({ options: { port = DEFAULT_PORT }, host }: Invocation): Promise<void> {
  host.prepareWeb();
  const server = createServer(siteFiles());
  print([`http://${LOOPBACK}:${await listen(server, port, LOOPBACK)}/`, say("serve-how-to-stop")]);
  await once(server, "close");
}
