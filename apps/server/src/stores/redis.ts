import { randomUUID } from "node:crypto";
import { clock } from "../clock.ts";
import type { RoomStore } from "./store.ts";

const EXPIRIES = "hangman:rooms";
const PATIENCE_MS = 2_000;
const keyOf = (code: string): string => `hangman:room:${code}`;

// One step, so that the first record for each position wins, and no gap can follow a lost tail.
const APPEND = `
  local position, lastAt, expiresAt, writer = unpack(ARGV, 1, 4)
  if redis.call("XLEN", KEYS[1]) ~= tonumber(position) then return 0 end
  if lastAt ~= "" then
    local last = redis.call("XREVRANGE", KEYS[1], "+", "-", "COUNT", 1)[1]
    if not last or cjson.decode(last[2][2]).at ~= lastAt then return 0 end
  end
  for index = 5, #ARGV do
    redis.call("XADD", KEYS[1], (position + index - 4) .. "-0", "record", ARGV[index])
  end
  if expiresAt ~= "" then
    redis.call("PEXPIREAT", KEYS[1], expiresAt)
    redis.call("ZADD", KEYS[2], expiresAt, KEYS[1])
  end
  redis.call("PUBLISH", KEYS[1], writer)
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
    async read(code, from = 0) {
      const entries = await redis.xrange(keyOf(code), `${from + 1}-0`, "+");
      return entries.map(([, [, line = ""]]) => JSON.parse(line));
    },
    async append(code, records, { lastAt = "", expiresAt = "" } = {}) {
      const terms = [records[0]?.seq ?? -1, lastAt, expiresAt, thisServer];
      const lines = records.map((record) => JSON.stringify(record));
      return (await redis.eval(APPEND, 2, keyOf(code), EXPIRIES, ...terms, ...lines)) === 1;
    },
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
