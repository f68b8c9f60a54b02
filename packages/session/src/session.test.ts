import { patternOf } from "@hangman/engine";
import { exportRounds, importRounds, readHistory, statisticsOf } from "@hangman/journal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { percent } from "../../messages/src/index.ts";
import { guessesIn, never, open, playing } from "../testing/harness.ts";
import { perform, strokesShown } from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 100 });

const lists = fc
  .uniqueArray(fc.stringMatching(/^[a-f]{3}$/), { minLength: 1, maxLength: 12 })
  .map((words) => words.join(" "));

test("what is resumed looks exactly as it was left: a round or a match, fair or evil", async () => {
  const typed = fc.array(fc.constantFrom(..."abcdefg?4!", "=abc", "next"), { maxLength: 12 });
  const kinds = fc.constantFrom("start", "match");
  await fc.assert(
    fc.asyncProperty(kinds, lists, typed, fc.boolean(), async (kind, list, inputs, evil) => {
      const player = open({ settings: { list, evil } });
      await player.run(kind);
      for (const input of inputs)
        await (input === "next" ? player.run("next") : player.type(input));
      const { id, round, match, report } = player.view();
      const resumed = await open({ journal: player.journal }).run("resume", { id });
      expect(resumed).toMatchObject(report ? { match, report } : { round, match });
    }),
  );
});

test("views are plain data, and no command makes one tell a word that is not over", async () => {
  const commands = fc.oneof(
    fc.constantFrom(..."abcz").map((typed) => ({ type: "move", typed })),
    fc
      .constantFrom("menu", "howto", "start", "resume", "match", "next", "review", "back", "retry")
      .map((type) => ({ type })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(commands), async (sent) => {
      const { session } = open({ settings: { list: "walrus wombat" } });
      const views = [];
      session.subscribe((view) => views.push(view));
      for (const command of sent) await perform(session, command);
      expect(JSON.parse(JSON.stringify(views))).toEqual(views);
      expect(JSON.stringify(views)).not.toMatch(/walrus|wombat/);
    }),
  );
});

test("a command that does not fit its schema is thrown back", () => {
  expect(() => open().send({ type: "match", rounds: 0 })).toThrow();
  expect(() => open().send({ type: "round.started", word: "cat" })).toThrow();
});

describe("while the solver does not answer", () => {
  const solver = { advise: never, evilWord: never };
  const typeFast = (player, letters) => {
    for (const typed of letters) player.send({ type: "move", typed });
  };

  test("a letter takes the place of the advice at once", async () => {
    const player = await playing("cat", { solver });
    typeFast(player, "?");
    expect(player.view().waitingFor).toBe("solver");
    expect((await player.type("a")).round).toMatchObject({ helped: false, misses: 0 });
    expect(patternOf(player.view().round)).toBe("_a_");
  });

  test("the menu opens at once, and no letter that waited for the evil host is charged", async () => {
    const player = await playing("cat dog", { solver, settings: { evil: true } });
    typeFast(player, "uvwxyz");
    player.send({ type: "menu" });
    expect(player.view()).toMatchObject({ screen: "menu", waitingFor: null });
    expect(await guessesIn(player.journal)).toEqual([""]);
  });

  test("the evil host is given up on, and that is said", async () => {
    const player = await playing("cat dog", { solver, settings: { evil: true } });
    typeFast(player, "xyz");
    player.clock.increment(8_000);
    expect(player.view()).toMatchObject({ feedback: { code: "host-silent" }, waitingFor: null });
    expect(await guessesIn(player.journal)).toEqual([""]);
  });
});

test("a second tap on Start game leaves no round behind", async () => {
  const player = open({ settings: { list: "cat dog" } });
  player.send({ type: "start" });
  await player.run("start");
  await player.run("start");
  expect(await guessesIn(player.journal)).toEqual([""]);
});

describe("a time limit", () => {
  async function timed() {
    const player = open({ settings: { list: "cat dog" } });
    await player.run("match", { seconds: 30 });
    return player;
  }

  test("counts down", async () => {
    const player = await timed();
    for (let second = 0; second < 10; second += 1) player.clock.increment(1000);
    expect(player.view().secondsLeft).toBe(20);
  });

  test("refuses a guess that comes after it, also where the timer slept", async () => {
    const player = await timed();
    const { now } = player.ports;
    player.ports.now = () => new Date(now().getTime() + 31_000);
    expect((await player.type("=cat", "=dog")).round).toMatchObject({
      timedOut: true,
      attempts: [],
    });
  });

  test("waits while the game is closed", async () => {
    const later = open({ journal: (await timed()).journal });
    later.clock.increment(60_000);
    expect(await later.run("resume")).toMatchObject({
      screen: "playing",
      secondsLeft: 30,
    });
  });
});

test("a daily puzzle that was only opened takes the win of an imported one", async () => {
  const [here, elsewhere] = [open(), open()];
  await elsewhere.run("daily");
  const { word } = (await elsewhere.type("!")).round;
  const winner = open();
  await winner.run("daily");
  await winner.type(`=${word}`);
  await here.run("daily");
  const file = (await exportRounds(winner.journal)).lines.join("");
  expect(await importRounds(here.journal, file)).toMatchObject({ extended: 1, conflicts: [] });
  expect(await here.run("daily")).toMatchObject({ screen: "won", daily: { streak: 1 } });
});

test("a lone player's match counts in their statistics, and one of teams does not", async () => {
  const player = open({ settings: { list: "cat dog" } });
  for (const players of [["Ann"], ["Reds", "Blues"]]) {
    await player.run("match", { players });
    await player.type("!");
  }
  const { rounds } = await readHistory(player.journal);
  expect([rounds.length, statisticsOf(rounds, "2026-03-14").played]).toEqual([2, 1]);
});

describe("the computer guessing", () => {
  async function answerFor(player, word) {
    const { letter } = player.view().guessing.question;
    const letters = [...word.replaceAll(" ", "")];
    const places = letters.flatMap((own, place) => (own === letter ? place + 1 : []));
    return player.run("places", { typed: places.join(" ") });
  }

  test("finds any word, listed or not, with chances enough", async () => {
    await fc.assert(
      fc.asyncProperty(fc.stringMatching(/^[a-z]{1,4}( [a-z]{1,3})?$/), async (word) => {
        const player = open({ settings: { list: "cat dog", misses: 26 } });
        await player.run("shape", { typed: word.replace(/[a-z]/g, "_") });
        while (player.view().guessing.state === "asking") await answerFor(player, word);
        expect(patternOf(player.view().guessing)).toBe(word);
      }),
      { numRuns: 20 },
    );
  });

  test("takes a marked e for a listed word's é, and goes on without the list after a restart", async () => {
    const player = open({ settings: { list: "bébé fête thée chat", lang: "fr" } });
    await player.run("shape", { typed: "4" });
    expect(player.view().guessing.question.letter).toBe("e");
    await answerFor(player, "bebe");
    const { guessing } = await open({ journal: player.journal }).run("resume");
    expect([patternOf(guessing), guessing.question.candidates]).toEqual(["_e_e", 2]);
  });
});

test("for any limit, the last stroke comes with the last miss and not before", () => {
  for (let maxMisses = 1; maxMisses <= 26; maxMisses += 1) {
    const shown = Array.from({ length: maxMisses + 1 }, (_, misses) =>
      strokesShown({ misses, maxMisses }, 6),
    );
    expect([shown[0], shown.indexOf(6)]).toEqual([0, maxMisses]);
    expect(shown).toEqual(shown.toSorted());
  }
});

test("odds never round to a certainty that is not one", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});
