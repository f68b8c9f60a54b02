import { type Load, playEcho, playRooms, type Tally } from "./room-bots.ts";
import { amountRow, count, type Row } from "./rows.ts";
import { median, pairedRatio, percentile } from "./samples.ts";
import { echoServer, redisServer, roomServer } from "./servers.ts";

const FLAT_OUT: Load = { rooms: 10, players: 30, pauseMs: 0, seconds: 6 };
const SCHOOL: Load = { rooms: 50, players: 30, pauseMs: 2_000, seconds: 40 };
const HALL: Load = { rooms: 1, players: 200, pauseMs: 2_000, seconds: 40 };
const TURNS = 3;

const perSecond = ({ answerMs }: Tally, { seconds }: Load): number => answerMs.length / seconds;

interface Played {
  readonly tally: Tally;
  readonly memory: number;
}

async function play(load: Load, withRedis = false): Promise<Played> {
  const redis = withRedis ? await redisServer() : null;
  const servers = redis
    ? [await roomServer(["--redis", redis.url]), await roomServer(["--redis", redis.url])]
    : [await roomServer()];
  const tally = await playRooms(
    servers.map(({ url }) => url),
    load,
  );
  const memory = Math.max(...servers.map((server) => server.peakMemory()));
  for (const server of [...servers, redis]) await server?.stop();
  if (tally.refused > 0) throw new Error(`${tally.refused} guesses were refused.`);
  return { tally, memory };
}

async function flatOutRows(): Promise<Row[]> {
  const [echoes, guesses]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn += 1) {
    const echo = await echoServer();
    echoes.push(perSecond(await playEcho(echo.url, FLAT_OUT), FLAT_OUT));
    await echo.stop();
    guesses.push(perSecond((await play(FLAT_OUT)).tally, FLAT_OUT));
  }
  const shared = [perSecond((await play(FLAT_OUT, true)).tally, FLAT_OUT)];
  const row = (what: string, rates: number[]): Row => ({
    what,
    baseline: count(Math.round(median(echoes))),
    measured: `${count(Math.round(median(rates)))}, ${pairedRatio(rates, echoes).toFixed(2)}×`,
  });
  return [
    {
      ...row("Answers a second, flat out, against a bare echo", guesses),
      target: "≥ 0.3×",
      met: pairedRatio(guesses, echoes) >= 0.3,
    },
    row("The same with Redis and two servers", shared),
  ];
}

function pacedRows(what: string, { tally, memory }: Played, hasTargets = false): Row[] {
  const [ms, megabytes] = hasTargets ? [100, 300] : [];
  return [
    amountRow(
      `${what}: 95% of guesses answered within`,
      percentile(tally.answerMs, 0.95),
      "ms",
      ms,
    ),
    amountRow(`${what}: a server's peak memory`, memory, "MB", megabytes),
    amountRow(`${what}: sent for each guess`, tally.bytes / tally.answerMs.length, "bytes"),
  ];
}

export async function benchRooms(): Promise<Row[]> {
  return [
    ...(await flatOutRows()),
    ...pacedRows("50 rooms of 30", await play(SCHOOL), true),
    ...pacedRows("One room of 200", await play(HALL)),
    ...pacedRows("50 rooms of 30, Redis and two servers", await play(SCHOOL, true)),
  ];
}
