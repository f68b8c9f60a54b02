import { randomUUID } from "node:crypto";
import { InputError } from "@hangman/engine";
import type { Redis, RedisOptions } from "ioredis";
import { clock } from "../clock.ts";
import type { Kind, Logs, LogWatcher, Store } from "./store.ts";

const PROBES: Kind = { one: "probe", many: "probes", lifeMs: 0 };
/** A long log comes in pages, so that Redis holds no large answer and serves others meanwhile. */
const PAGE = 2_000;

const OPTIONS: RedisOptions = {
  lazyConnect: true,
  // A guess is refused at once, and never kept to be charged later.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  commandTimeout: 2_000,
  retryStrategy: () => 250,
  // After a failover the old primary stays up, and only a new connection finds the new one.
  reconnectOnError: ({ message }) => message.includes("READONLY"),
};

// One step, so that the first record for each position wins, and no gap can follow a lost tail.
const APPEND = `
  local position, lastAt, expiresAt, writer = unpack(ARGV, 1, 4)
  if redis.call("XLEN", KEYS[1]) ~= tonumber(position) then return 0 end
  if lastAt ~= "" then
    local last = redis.call("XREVRANGE", KEYS[1], "+", "-", "COUNT", 1)[1]
    if not last or cjson.decode(last[2][2]).at ~= lastAt then return 0 end
  end
  -- First, as a script is not undone: where it is forbidden, nothing must have been saved.
  redis.call("PUBLISH", KEYS[1], writer)
  for index = 5, #ARGV do
    redis.call("XADD", KEYS[1], (position + index - 4) .. "-0", "record", ARGV[index])
  end
  if expiresAt ~= "" then
    redis.call("PEXPIREAT", KEYS[1], expiresAt)
    redis.call("ZADD", KEYS[2], expiresAt, KEYS[1])
  end
  return 1`;

/** A connection that has gone silent may never close by itself. */
function answered<Answer>(client: Redis, command: Promise<Answer>): Promise<Answer> {
  const { stream } = client;
  return command.catch((error: Error) => {
    if (error.message === "Command timed out") stream.destroy();
    throw error;
  });
}

/** Redis's own words name no password. */
function refusalFor({ name, message }: Error): InputError {
  if (/CROSSSLOT|CLUSTERDOWN|MOVED/.test(message)) return new InputError("serve-redis-cluster");
  if (name !== "ReplyError") return new InputError("serve-redis-unreachable");
  return new InputError("serve-redis-refused", { cause: message.replace(/ script: .*/, "") });
}

/** A stream for each log, which any number of servers share. Throws an InputError if it is of no use. */
export async function redisStore(url: string): Promise<Store> {
  const { Redis } = await import("ioredis");
  const clients = [new Redis(url, OPTIONS), new Redis(url, OPTIONS)] as const;
  const [redis, news] = clients;
  const watchers = new Map<string, LogWatcher>();
  const thisServer = randomUUID();
  const listen = (key: string): void =>
    void news.subscribe(key).then(watchers.get(key)?.mayHaveChanged, () => {});
  /** A connection fails only with "closed", and its cause comes as an event. */
  let refusal: Error | undefined;
  for (const client of clients) {
    client.on("error", (error) => (refusal = error));
    // Whatever happened meanwhile went unheard.
    client.on("ready", () => [...watchers.keys()].forEach(listen));
  }
  redis.on("close", () => news.status === "ready" && news.stream.destroy());
  news.on("message", (key, message) => {
    const [sender, ...seats] = message.split(" ");
    if (sender === thisServer) return;
    if (seats.length > 0) watchers.get(key)?.announced(seats.map(Number));
    else watchers.get(key)?.mayHaveChanged();
  });

  function logs({ one, many }: Kind): Logs {
    const [prefix, expiries] = [`hangman:${one}:`, `hangman:${many}`];
    return {
      async read(id, from = 0) {
        const records: unknown[] = [];
        for (;;) {
          const start = `${from + records.length + 1}-0`;
          const page = await answered(redis, redis.xrange(prefix + id, start, "+", "COUNT", PAGE));
          records.push(...page.map(([, [, line = ""]]) => JSON.parse(line)));
          if (page.length < PAGE) return records;
        }
      },
      async append(id, records, { lastAt = "", expiresAt = "" } = {}) {
        const terms = [records[0]?.seq ?? -1, lastAt, expiresAt, thisServer];
        const lines = records.map((record) => JSON.stringify(record));
        const appending = redis.eval(APPEND, 2, prefix + id, expiries, ...terms, ...lines);
        return (await answered(redis, appending)) === 1;
      },
      async sweep() {
        await redis.zremrangebyscore(expiries, 0, clock.now());
        return (await redis.zrange(expiries, 0, -1)).map((key) => key.slice(prefix.length));
      },
      async remove(id) {
        await Promise.all([redis.del(prefix + id), redis.zrem(expiries, prefix + id)]);
      },
      announce(id, seats) {
        redis.publish(prefix + id, [thisServer, ...seats].join(" ")).catch(() => {});
      },
      watch(id, watcher) {
        watchers.set(prefix + id, watcher);
        listen(prefix + id);
        return () => {
          watchers.delete(prefix + id);
          news.unsubscribe(prefix + id).catch(() => {});
        };
      },
    };
  }

  const probes = logs(PROBES);
  /** A real append, to a log that has expired already: a PING succeeds where writes do not. */
  async function check(): Promise<void> {
    answered(news, news.ping()).catch(() => {});
    await probes.append(thisServer, [{ seq: 0 }], { expiresAt: 1 });
    await probes.sweep();
  }
  const close = async (): Promise<void> => void clients.map((client) => client.disconnect());

  try {
    await Promise.all(clients.map((client) => client.connect()));
    // Outside a script, a refusal names the command.
    await redis.publish("hangman:probe:news", "");
    await news.subscribe("hangman:probe:news");
    await check();
  } catch (error) {
    await close();
    throw refusalFor(refusal ?? (error as Error));
  }
  return { isShared: true, logs, check, close };
}
