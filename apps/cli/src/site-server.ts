import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { excerpt, InputError } from "@hangman/engine";
import { codeOf } from "./storage/files.ts";

export const LOOPBACK = "127.0.0.1";
export const siteFolder = (): string => join(__dirname, "../../web/dist");

/** Gives the port, which for 0 is the system's choice. */
export async function listen(server: Server, port: number, address: string): Promise<number> {
  try {
    await once(server.listen(port, address), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = String(codeOf(error));
    if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"].includes(cause))
      throw new InputError("serve-address-refused", { given: excerpt(address) });
    throw new InputError("serve-port-refused", { port: String(port), cause });
  }
}
