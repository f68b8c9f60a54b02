import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import sirv from "sirv";
import type { Invocation } from "../arguments/invocation.ts";
import { print } from "../line/output.ts";
import { codeOf } from "../storage/files.ts";

const HOST = "127.0.0.1";
// A browser keeps saved rounds per port, so the default never changes.
const DEFAULT_PORT = 4264;

export async function web({ options: { port = DEFAULT_PORT }, host }: Invocation): Promise<void> {
  host.prepareWeb();
  // sirv lists the folder once and serves only what it found, so no path can lead out of it.
  const serve = sirv(join(__dirname, "../../web/dist"), {
    etag: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  const server = createServer((request, response) => serve(request, response));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    throw new InputError("serve-port-refused", {
      port: String(port),
      cause: String(codeOf(error)),
    });
  }
  print([`http://${HOST}:${(server.address() as AddressInfo).port}/`, say("serve-how-to-stop")]);
  await once(server, "close");
}
