import { randomUUID } from "node:crypto";
import { clock } from "../clock.ts";
import type { RoomStore } from "./store.ts";

const EXPIRIES = "hangman:rooms";
const PATIENCE_MS = 2_000;
const keyOf = (code: string): string => `hangman:room:${code}`;

// One step, so that the first record for each position wins, and no gap can follow a lost tail.
const APPEND = `
  if redis.call("XLEN", KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call("XADD", KEYS[1], (ARGV[1] + 1) .. "-0", "record", ARGV[2])
  redis.call("PEXPIREAT", KEYS[1], ARGV[3])
  redis.call("ZADD", KEYS[2], ARGV[3], KEYS[1])
  redis.call("PUBLISH", KEYS[1], ARGV[4])
  return 1`;

/** A stream for each room, which any number of servers share. Throws if Redis cannot be reached. */
export async function redisStore(url: string): Promise<RoomStore> {
  const { Redis } = await import("ioredis");
  const redis = new Redis(url, {
    lazyConnect: true,
    // A guess is refused at once, and never kept to be charged later.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: PATIENCE_MS,
    retryStrategy: () => 250,
  });
  const news = redis.duplicate({
    enableOfflineQueue: true,
    maxRetriesPerRequest: null,
    commandTimeout: undefined,
  });
  const listeners = new Map<string, () => void>();
  const thisServer = randomUUID();
  // A fault shows in the call that it fails.
  for (const client of [redis, news]) client.on("error", () => {});
  news.on("message", (key, writer) => writer === thisServer || listeners.get(key)?.());
  const close = async (): Promise<void> => void [redis, news].map((client) => client.disconnect());
  await redis.connect().catch((error) => close().then(() => Promise.reject(error)));

  return {
    async read(code, from) {
      const entries = await redis.xrange(keyOf(code), `${from + 1}-0`, "+");
      return entries.map(([, [, line = ""]]) => line);
    },
    append: async (code, position, line, expiresAt) =>
      (await redis.eval(
        APPEND,
        2,
        keyOf(code),
        EXPIRIES,
        position,
        line,
        expiresAt,
        thisServer,
      )) === 1,
    async sweep() {
      await redis.zremrangebyscore(EXPIRIES, 0, clock.now());
      return redis.zcard(EXPIRIES);
    },
    watch(code, listener) {
      listeners.set(keyOf(code), listener);
      news.subscribe(keyOf(code)).then(listener, () => {});
      return () => {
        listeners.delete(keyOf(code));
        news.unsubscribe(keyOf(code)).catch(() => {});
      };
    },
    check: async () => void (await redis.ping()),
    close,
  };
}
