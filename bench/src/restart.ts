import { fillRoom, returnTo } from "./room-bots.ts";
import { amountRow, type Row } from "./rows.ts";
import { newFolder } from "./scratch.ts";
import { type Running, redisServer, roomServer } from "./servers.ts";

const PLAYERS = 250;
const GUESSES = 15_000;
/** Of the memory that ten who return need. Each socket must have some of its own. */
const MEMORY_LIMIT = 1.25;

async function restartRows(store: string, start: () => Promise<Running>): Promise<Row[]> {
  const first = await start();
  const { code, tokens } = await fillRoom(first.url, PLAYERS, GUESSES, () => first.stop("SIGKILL"));
  async function comeBack(count: number): Promise<{ ms: number; memory: number }> {
    const startedAt = performance.now();
    const server = await start();
    const leave = await returnTo(server.url, code, tokens.slice(0, count));
    const [ms, memory] = [performance.now() - startedAt, server.peakMemory()];
    await server.stop("SIGKILL");
    leave();
    return { ms, memory };
  }
  const [all, ten] = [await comeBack(tokens.length), await comeBack(10)];
  const ratio = all.memory / ten.memory;
  return [
    amountRow(`${store}: from the start until all are back`, all.ms, "ms", 5_000),
    {
      what: `${store}: peak memory, against ten who return`,
      baseline: `${Math.round(ten.memory)} MB`,
      measured: `${Math.round(all.memory)} MB, ${ratio.toFixed(2)}×`,
      target: `≤ ${MEMORY_LIMIT}×`,
      met: ratio <= MEMORY_LIMIT,
    },
  ];
}

export async function benchRestart(): Promise<Row[]> {
  const [home, redis] = [newFolder(), await redisServer()];
  const rows = [
    ...(await restartRows("Files", () => roomServer([], home))),
    ...(await restartRows("Redis", () => roomServer(["--redis", redis.url]))),
    amountRow("Redis: its own peak memory", redis.peakMemory(), "MB"),
  ];
  await redis.stop();
  return rows;
}
