import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import { folderStore, type RoomStore, redisStore, serveRooms } from "@hangman/server";
import type { Invocation } from "../arguments/invocation.ts";
import { print } from "../line/output.ts";
import { LOOPBACK, listen, siteFiles, siteFolder } from "../site-server.ts";
import { aboutFile, makeFolder } from "../storage/files.ts";
import { homeFolder, loadBank } from "../storage/ports.ts";
import { qrLines } from "../text/qr.ts";

// Not that of `hangman web`, whose page a browser would keep showing from its cache.
const DEFAULT_PORT = 4265;
const EVERYWHERE = ["0.0.0.0", "::"];

async function openStore(redis: string | undefined): Promise<RoomStore> {
  if (redis !== undefined) {
    // The address may hold a password, so no message repeats it.
    if (!/^rediss?:\/\//.test(redis) || !URL.canParse(redis))
      throw new InputError("serve-redis-wrong");
    return redisStore(redis).catch(() => Promise.reject(new InputError("serve-redis-unreachable")));
  }
  const home = await homeFolder();
  try {
    makeFolder(home);
    return folderStore(join(home, "rooms"));
  } catch (error) {
    throw aboutFile(home, error);
  }
}

/** The page is marked, so that the app offers rooms without having to ask whether there are any. */
function routes(store: RoomStore): RequestListener {
  const files = siteFiles();
  const page = readFileSync(join(siteFolder(), "index.html"), "utf8").replace(
    "</head>",
    '<meta name="hangman-rooms"></head>',
  );
  return (request, response) => {
    const answer = (status: number, type: string, body: string): void => {
      const headers = { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-cache" };
      response.writeHead(status, headers).end(body);
    };
    const [path] = (request.url ?? "").split("?");
    if (path === "/" || path === "/index.html") answer(200, "text/html", page);
    else if (path !== "/health") files(request, response);
    else
      store.check().then(
        () => answer(200, "text/plain", "ok\n"),
        () => answer(503, "text/plain", "cannot save\n"),
      );
  };
}

async function addressLines(address: string, port: number): Promise<string[]> {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (address === LOOPBACK) return [urlOf(address), say("serve-only-here")];
  if (!EVERYWHERE.includes(address)) return [urlOf(address)];
  const outside = Object.values(networkInterfaces())
    .flatMap((faces) => faces ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((face) => urlOf(face.address));
  const [first] = outside;
  const forPhones = first ? [say("serve-for-phones"), ...outside, ...(await qrLines(first))] : [];
  return [urlOf(LOOPBACK), ...forPhones];
}

export async function serve({ options, host }: Invocation): Promise<void> {
  const { host: address = LOOPBACK, port = DEFAULT_PORT, redis } = options;
  const store = await openStore(redis);
  host.prepareWeb();
  const http = createServer(routes(store));
  const rooms = await serveRooms(http, {
    store,
    loadBank,
    isShared: redis !== undefined,
    hostKey: process.env.HANGMAN_HOST_KEY,
    isBehindProxy: Boolean(process.env.HANGMAN_BEHIND_PROXY),
  });
  const stopping = once(process, "SIGTERM");
  const lines = await addressLines(address, await listen(http, port, address));
  print([...lines, say("serve-how-to-host"), say("serve-how-to-stop")]);
  await stopping;
  await rooms.close();
}
