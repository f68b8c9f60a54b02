import { once } from "node:events";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import { folderStore, lockFolder, redisStore, type Store, serveRooms } from "@hangman/server";
import { offerRooms, siteApp } from "@hangman/server/site";
import type { Invocation } from "../arguments/invocation.ts";
import { lanAddresses } from "../lan.ts";
import { print, warn } from "../line/output.ts";
import { LOOPBACK, listen, siteFolder } from "../site-server.ts";
import { aboutFile, makeFolder } from "../storage/files.ts";
import { homeFolder, loadBank } from "../storage/ports.ts";
import { qrLines } from "../text/qr.ts";

// Not that of `hangman web`, so that both can run.
const DEFAULT_PORT = 4265;
const EVERYWHERE = ["0.0.0.0", "::"];
const OFF = /^(|0|false|no|off)$/i;

function openRedis(url: string): Promise<Store> {
  // The address may hold a password, so no message repeats it.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new InputError("serve-redis-wrong");
  return redisStore(url);
}

async function openFolder(): Promise<Store> {
  const home = await homeFolder();
  function giveWay(reason: InputError): void {
    warn(`hangman: ${say(reason.notice)}`);
    process.exit(2);
  }
  try {
    makeFolder(home);
    process.on("exit", await lockFolder(home, giveWay));
    return folderStore(home);
  } catch (error) {
    throw aboutFile(home, error);
  }
}

function reportHealth(fault: Error | null): void {
  if (fault) warn(`hangman: ${say("serve-cannot-save", { cause: fault.message })}`);
  else print(say("serve-saves-again"));
}

async function addressLines(address: string, port: number): Promise<string[]> {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (address === LOOPBACK) return [urlOf(address), say("serve-only-here")];
  if (!EVERYWHERE.includes(address)) return [urlOf(address)];
  const outside = lanAddresses(networkInterfaces()).map(urlOf);
  const [first] = outside;
  const forPhones = first ? [say("serve-for-phones"), ...outside, ...(await qrLines(first))] : [];
  return [urlOf(LOOPBACK), ...forPhones];
}

export async function serve({ options, host }: Invocation): Promise<void> {
  const { host: address = LOOPBACK, port = DEFAULT_PORT, redis } = options;
  const { HANGMAN_HOST_KEY: hostKey, HANGMAN_BEHIND_PROXY: proxy = "" } = process.env;
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=150");
  host.prepareWeb();
  const store = await (redis === undefined ? openFolder() : openRedis(redis));
  const app = await siteApp(siteFolder());
  offerRooms(app);
  const rooms = await serveRooms(app, {
    store,
    loadBank,
    hostKey,
    isBehindProxy: !OFF.test(proxy.trim()),
    onHealth: reportHealth,
  });
  const stopping = once(process, "SIGTERM");
  const lines = await addressLines(address, await listen(app.server, port, address));
  print([...lines, say("serve-how-to-host"), say("serve-how-to-stop")]);
  await stopping;
  await rooms.close();
}
