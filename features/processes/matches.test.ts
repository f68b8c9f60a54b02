import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { count, expectPrinted, expectRefusal, lines, test } from "./sandbox.ts";

const LIST = "Week 3:\nox\ncat\nfrog\n";
const objectsIn = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Plays by JSON alone. It answers each object with a line, until `reply` gives none. */
async function bot(box, args, reply) {
  const program = box.start([...args, "--json"]);
  for (let answered = 0; ; answered += 1) {
    while (count(program.stdout, "\n") <= answered && !program.hasEnded) {
      await Promise.race([once(program.child, "output"), program.exitCode]);
    }
    const seen = objectsIn(program.stdout);
    const line = seen[answered] && reply(seen[answered]);
    if (line === undefined) return { program, seen };
    program.child.stdin.write(`${line}\n`);
  }
}

function knowing({ screen, round, match }) {
  if (match.finished) return undefined;
  if (screen !== "playing") return "";
  return `=${["ox", "cat", "frog"].find((word) => word.length === round.pattern.length)}`;
}

async function homework(box, ...options) {
  box.write("list.txt", LIST);
  return (await box.output(["challenge", "--words", "list.txt", ...options])).trim();
}

test("a bot plays a match to its end, which ends the program", async ({ box }) => {
  box.write("list.txt", LIST);
  const args = ["match", "--words", "list.txt", "--players", "Reds,Blues"];
  const { program, seen } = await bot(box, args, knowing);
  expect([await program.exitCode, program.stderr]).toEqual([
    0,
    expect.stringContaining("For equal turns, the number of words is 2, not 3."),
  ]);
  expect(seen.map(({ screen }) => screen).join(" ")).toBe("playing won playing won");
  expect(seen[0]).toMatchObject({
    round: { missed: [], chancesLeft: 6, word: null },
    match: { position: 1, total: 2, finished: false, turn: "Reds" },
    room: null,
    notice: null,
  });
  expect(await box.json("report")).toMatchObject({
    id: seen[0].id,
    title: "Week 3",
    finished: true,
    code: null,
    players: [
      { name: "Reds", score: 6, played: 1, won: 1 },
      { name: "Blues", score: 6, played: 1, won: 1 },
    ],
  });
});

test.for([
  [["--word", "cat"], "9, 1, 2, 4, =cat, 3", "menu menu howto playing playing won goodbye"],
  [["--length", "ask"], "2, x, 5", "menu length length playing"],
  [["--style", "mystery", "--word", "a"], "a, 2", "playing won"],
  [["daily"], "!", "playing lost"],
  [["duel"], "1, a, a, ", "setting setting playing won report"],
  [["guess"], "1, 1, undo", "shape guessing guessing guessing"],
])(
  "%j writes one object at the start and one for each line",
  async ([args, typed, screens], { box }) => {
    const seen = objectsIn(await box.output([...args, "--json"], lines(typed)));
    expect(seen.map(({ screen }) => screen).join(" ")).toBe(screens);
  },
);

test("a refusal is a notice with a code and a text, and so is nothing to resume", async ({
  box,
}) => {
  const [, , refused] = objectsIn(
    await box.output(["--word", "a", "--json", "--no-save"], "2\n4\n"),
  );
  expect(refused.notice).toEqual({ code: "not-a-letter", text: "'4' is not a letter." });
  expect((await box.json("resume")).notice.code).toBe("nothing-to-resume");
});

test("a word times out unasked, and a late guess does not start the next", async ({ box }) => {
  box.write("list.txt", LIST);
  const program = box.start(["match", "--words", "list.txt", "--seconds", "1", "--json"]);
  while (count(program.stdout, "\n") < 2) await once(program.child, "output");
  program.child.stdin.end("e\n");
  await program.exitCode;
  const seen = objectsIn(program.stdout).map(({ screen, notice }) => [screen, notice?.code]);
  expect(seen).toEqual([
    ["playing", undefined],
    ["lost", "time-up"],
    ["lost", "press-enter"],
  ]);
});

test("a match survives kill -9 after any line, and travels in an export", async ({ box }) => {
  box.write("list.txt", LIST);
  let args = ["match", "--words", "list.txt"];
  for (let word = 1; word <= 3; word += 1) {
    let hasGuessed = false;
    const { program, seen } = await bot(box, args, () => {
      hasGuessed = !hasGuessed;
      return hasGuessed ? "z" : undefined;
    });
    await program.stop("SIGKILL");
    await box.output(["export", "moved.jsonl"]);
    box.variables.HANGMAN_HOME = box.path(`home-${word}`);
    await box.output(["import", "moved.jsonl"]);
    args = ["resume"];
    const [resumed] = objectsIn(await box.output(["resume", "--json"], `${knowing(seen[1])}\n`));
    expect([resumed.round, resumed.match]).toEqual([seen[1].round, seen[1].match]);
  }
  expect((await box.json("report")).players).toMatchObject([{ score: 15, played: 3 }]);
});

test("an unfinished match's report and history name no word that is still to come", async ({
  box,
}) => {
  box.write("list.txt", "walrus\nwombat\n");
  await box.output(["match", "--words", "list.txt"], "w\n");
  for (const args of [["report"], ["report", "--json"], ["report", "--csv"], ["history"]]) {
    expect(await box.output(args)).not.toMatch(/walrus|wombat/);
  }
});

test("--code takes the menu's lines: how to play pauses the list, and 2 goes on past its end", async ({
  box,
}) => {
  const printed = await box.output(
    ["--code", await homework(box)],
    lines("!, 1, 2, !, 2, !, 2, !, 3"),
  );
  expect(printed.match(/^Word \d of 3$/gm).map((line) => line[5])).toEqual([..."1231"]);
  expect([count(printed, "You won 0 of 3 words."), count(printed, "Bye!")]).toEqual([1, 1]);
});

test("a word's code plays again in line mode, and its result has a link", async ({ box }) => {
  const [, link] = (
    await box.output(["challenge", "cat", "--site", "https://example.org/h/"])
  ).split("\n");
  for (const _run of [1, 2]) {
    expectPrinted(
      await box.run(["--code", link], "=cat\n"),
      "Guess: =cat",
      "https://example.org/h/#result=HR",
    );
  }
});

test("a class's codes make one report, which stays out of the teacher's data", async ({ box }) => {
  const code = await homework(box, "--no-advice");
  const results = [];
  for (const name of ["=1+1", "Zoë"]) {
    const lazy = (seen) => (seen.round.pattern === "___" && !seen.round.word ? "!" : knowing(seen));
    const { seen } = await bot(
      box,
      ["match", "--code", code, "--players", name],
      name === "Zoë" ? knowing : lazy,
    );
    expect((await box.json("report")).code).toBe(seen.at(-1).report.code);
    results.push(seen.at(-1).report.code);
  }
  box.variables.HANGMAN_HOME = box.path("teacher");
  box.write("mail.txt", Buffer.from(`\uFEFFHello!\r\n${results.join("\r\nand ")}\r\n`, "utf16le"));
  const report = await box.json("report", "mail.txt");
  expect(await box.json("report", ...results)).toEqual(report);
  expect(report).toMatchObject({
    players: [
      { name: "Zoë", score: 18 },
      { name: "=1+1", score: 12, won: 2 },
    ],
    words: [{ text: "cat", played: 2, won: 1 }, {}, {}],
  });
  expect(await box.output(["report", "mail.txt", "--csv"])).toContain(
    `\r\n"'=1+1",12,3,2,0,0,0,6,6\r\n`,
  );
  const { stderr } = await box.run(["report", results[0], results[1].slice(0, -1), results[0]]);
  expect(stderr).toMatch(/^.*line 2 is cut short.*\n.*line 3 repeats.*\n$/);
  expect(readdirSync(box.folder)).not.toContain("teacher");
});

test("erasing takes matches too", async ({ box }) => {
  await box.output(["match", "--word", "cat"], "!\n");
  expectPrinted(await box.run(["erase", "--yes"]), "rounds (0) and matches (1)");
  expectRefusal(await box.run(["report"]), "No match has been saved yet.");
});

test.for([
  [["match", "--rounds", "0"], "from 1 to 1000"],
  [["match", "--seconds", "1.5"], "from 1 to 3600"],
  [["match", "--players", "a,b,c,d,e,f,g,h,i"], "1 to 8 players, not 9"],
  [["match", "--players", "Ann,,Ben"], "an empty name"],
  [["match", "--players", "Ann, ann"], "Two players are named"],
  [["match", "--length", "ask"], "--length must be"],
  [["match", "--code", "ABCD"], "cut short or mistyped"],
  [["match", "--code", "ABCD", "--misses", "3"], "--code cannot be used with --misses"],
  [["match", "--retry"], "No match has been saved yet."],
  [["match", "--category", "dinosaurz"], "animals"],
  [["match", "--site", "my site"], "is not a web address"],
  [["match", "--word", "cat", "--players", "Ann,Ben"], "too few words for each of 2 players"],
  [["duel", "--players", "Ann"], "A duel has two players."],
  [["--name", "Ann"], "--name needs --code."],
  [["report", "HR99-ABCDEFG"], "cut short or damaged"],
  [["report", "missing.txt"], "is not a file"],
  [["report", "match-none"], "There is no saved match"],
  [["report", "match-../../x"], "There is no saved match"],
  [["report", "."], "It is a folder"],
  [["report", "--json", "--csv"], "cannot be used with"],
])("%j is refused in one line", async ([args, cause], { box }) => {
  expectRefusal(await box.run(args), cause);
});
