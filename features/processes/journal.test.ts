import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { expectPrinted, expectWarnedOnce, lines, test, WITHOUT_ROOTS_RIGHTS } from "./sandbox.ts";

const newestFile = async (box) => `home/rounds/${(await box.json("history"))[0].id}.jsonl`;

test("--no-save writes nothing", async ({ box }) => {
  await box.output(["--no-save", "--word", "cat"], lines("2, !"));
  expect(existsSync(box.path("home"))).toBe(false);
});

test("every guess that was shown survives kill -9 at any moment", async ({ box }) => {
  const shown = [];
  for (let game = 0; game < 10; game += 1) {
    const program = box.start(["--word", `z${game}`, "--misses", "26"]);
    await program.answer();
    await program.answer("2");
    program.child.stdin.write(lines([..."abcdefghijklmnopqrstuvwxy"].join(", ")));
    await sleep(game * 2);
    await program.stop("SIGKILL");
    shown.push([...program.stdout.matchAll(/^Misses:(.*)\n/gm)].at(-1)[1].trim());
  }
  const saved = (await box.json("history")).reverse().map(({ guesses }) => guesses.join(", "));
  expect(saved.map((guesses, game) => guesses.slice(0, shown[game]?.length))).toEqual(shown);
});

test("eight processes at once lose no round", async ({ box }) => {
  const play = () => box.run(["--word", "cat"], lines("2, z, c, a, t").repeat(5));
  for (const run of await Promise.all(Array.from({ length: 8 }, play))) {
    expect(run).toMatchObject({ code: 0, stderr: "" });
  }
  expect(await box.json("stats")).toMatchObject({ played: 40, won: 40, unfinished: 0 });
});

test("two processes on the same round save each guess once", async ({ box }) => {
  await box.output(["--word", "z", "--misses", "26"], "2\n");
  const programs = [box.start(["resume"]), box.start(["resume"])];
  await Promise.all(programs.map((program) => program.answer()));
  programs[0].child.stdin.end(lines("a, b, c, d, e, f, g"));
  programs[1].child.stdin.end(lines("n, m, l, k, j, i, h, a"));
  expect(await Promise.all(programs.map((program) => program.exitCode))).toEqual([0, 0]);
  const rounds = await box.json("history");
  expect(rounds.map(({ guesses }) => guesses.sort())).toEqual([[..."abcdefghijklmn"]]);
});

test("a round that is erased while another process plays it stays erased", async ({ box }) => {
  const program = box.start(["--word", "cat"]);
  await program.answer();
  await program.answer("2");
  await box.output(["erase", "--yes"]);
  program.child.stdin.end(lines("z, y"));
  await program.exitCode;
  expect(program.stderr.match(/has been erased/g)).toHaveLength(1);
  expect(readdirSync(box.path("home/rounds"))).toEqual([]);
});

test("a round goes on after a torn last write", async ({ box }) => {
  await box.play("cat", "c, z");
  appendFileSync(box.path(await newestFile(box)), '\n{"v":1,"seq":3,"at":"2026-');
  await box.output(["resume"], lines("a, t"));
  expect(await box.json("history")).toMatchObject([{ outcome: "won", guesses: [..."czat"] }]);
});

test("a cache changes no result, also when rounds come and go around it", async ({ box }) => {
  await box.output([], lines("2, e, ?, !").repeat(20));
  await box.output(["stats"]);
  await box.output(["daily"], "!\n");
  rmSync(box.path("home/rounds", readdirSync(box.path("home/rounds")).sort()[4]));
  const warm = await box.output(["history", "--json"]);
  rmSync(box.path("home/cache"), { recursive: true });
  expect(await box.output(["history", "--json"])).toBe(warm);
});

test("a round that changed after it was cached, and a torn cache", async ({ box }) => {
  await box.output([], lines("2, !").repeat(20));
  await box.output([], "2\n");
  await box.output(["stats"]);
  await box.output(["resume"], "!\n");
  expect(await box.json("stats")).toMatchObject({ lost: 21, unfinished: 0 });

  const caches = readdirSync(box.path("home/cache")).map((name) => `home/cache/${name}`);
  expect(caches).toHaveLength(2);
  for (const file of caches) {
    const whole = box.read(file);
    box.write(file, whole.slice(0, whole.length / 2));
  }
  await box.output([], lines("2, !"));
  expect(await box.json("stats")).toMatchObject({ lost: 22, unfinished: 0 });
});

test.for([
  ["is impossible", '"z"', '"c"', "record 3 could not have happened"],
  ["has a gap", '"seq":1,', "garbage", "record 2 is missing"],
  ["is from later", '"v":1', '"v":2', "saved by a newer version"],
])("a round that %s is reported and left alone", async ([, before, after, report], { box }) => {
  await box.play("dog", "d");
  await box.play("cat", "c, z");
  const file = await newestFile(box);
  expect(box.read(file)).toContain(before);
  const edited = box.read(file).replaceAll(before, after);
  box.write(file, edited);
  expectWarnedOnce(await box.run(["resume"], lines("o, g")), report);
  expect(await box.json("history")).toMatchObject([{ word: "dog" }]);
  expect(box.read(file)).toBe(edited);
});

// Each gives the command that the game runs under, if it needs one.
const OBSTACLES = {
  "the folder is read-only"(box) {
    mkdirSync(box.path("home/rounds"), { recursive: true });
    chmodSync(box.path("home/rounds"), 0o555);
    return WITHOUT_ROOTS_RIGHTS;
  },
  // Node cannot set a limit.
  "no file may grow": () => ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"],
  "a file has the folder's name": (box) => box.write("home", ""),
  "the folder cannot be made"(box) {
    box.variables.HANGMAN_HOME = "/proc/none/home";
  },
};

test.for(Object.keys(OBSTACLES))(
  "the game warns once and goes on when %s",
  async (name, { box }) => {
    const [command, ...args] = [...(OBSTACLES[name](box) ?? []), box.hangman, "--word", "cat"];
    const run = await box.run(args, lines("2, c, a, t, 2, !"), command);
    expectPrinted(run, "You win!");
    expectWarnedOnce(run, "Not saving");
  },
);

/** Enough lost rounds to be worth caching. */
async function manyRounds(box) {
  await box.play("cat", "!");
  const text = box.read(await newestFile(box));
  const fileOf = (round) => `home/rounds/old-${round}.jsonl`;
  for (let round = 0; round < 99; round += 1) {
    const at = new Date(Date.UTC(2020, 0, 1, round)).toISOString();
    box.write(fileOf(round), text.replaceAll(/"at":"[^"]+"/g, `"at":"${at}"`));
  }
  await box.output([], lines("2, !"));
  expect(await box.json("stats")).toMatchObject({ played: 101 });
  return fileOf;
}

test("a large folder's figures follow eight players, a killed one and a sync tool", async ({
  box,
}) => {
  const fileOf = await manyRounds(box);
  const killed = box.start([]);
  await killed.answer();
  await killed.answer("2");
  const play = () => box.output([], lines("2, !").repeat(3));
  await Promise.all([
    killed.stop("SIGKILL"),
    box.json("stats"),
    ...Array.from({ length: 8 }, play),
  ]);
  expect(await box.json("stats")).toMatchObject({ lost: 125, unfinished: 1 });

  const won = '"answer.tried","answer":"cat"';
  box.write("home/rounds/.part", box.read(fileOf(5)).replace('"round.conceded"', won));
  renameSync(box.path("home/rounds/.part"), box.path(fileOf(5)));
  await box.output([], lines("2, !"));
  const warm = await box.json("stats");
  expect(warm).toMatchObject({ won: 1, lost: 125 });
  rmSync(box.path("home/cache"), { recursive: true });
  expect(await box.json("stats")).toEqual(warm);
});

test("erase empties the caches, also of rounds that were deleted by hand", async ({ box }) => {
  await manyRounds(box);
  expect(readdirSync(box.path("home/cache"))).toContain("dealt-words-3.json");
  rmSync(box.path("home/rounds"), { recursive: true });
  await box.output(["erase", "--yes"]);
  expect(readdirSync(box.path("home/cache"))).toEqual([]);
});
