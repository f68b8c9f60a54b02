import { seededRandom } from "@hangman/words";
import { describe, expect, test } from "vitest";
import { paragraph, say } from "../../../messages/src/index.ts";
import { open, playing } from "../../testing/harness.ts";

/** What the coach says at each step of the player's last round, and its last word. */
async function reviewed(player) {
  await player.run("review");
  await expect
    .poll(() => player.view().review.notes, { interval: 1, timeout: 60_000 })
    .not.toBe(null);
  const steps = [];
  for (let to = 0; to <= player.view().review.last; to += 1) {
    await player.run("step", { to });
    const { round, review } = player.view();
    steps.push({ round, said: paragraph(review.notes) });
  }
  return { steps, verdict: say(player.view().review.verdict) };
}

/** Common letters first, more or less, as a child would try them. */
async function playOut(player, random) {
  const letters = [..."eaiotnsrlhdcumpbgfywkvxzjq"];
  while (player.view().round.outcome === "unfinished") {
    await player.type(letters.splice(Math.floor(random() ** 2 * letters.length * 0.6), 1)[0]);
  }
}

const fitsBoard = (word, { cells, keys }) =>
  [...word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()].every((letter, at) =>
    cells[at].text === null
      ? keys.some((key) => key.letter === letter && key.state === "untried")
      : holds(cells[at].text, letter),
  );

/** Reads the sentences as the player does, so that it does not share the coach's reasoning. */
function contradictionIn({ round, said }, word, earlier) {
  const tried = round.attempts.at(-1);
  const [own, rival] = [...said.matchAll(/(\d+)%/g)].map(([, percent]) => Number(percent));
  const [, better, isSure] = /'(.)' (?:\(\d+%\)|(could not miss))/.exec(said) ?? [];
  const other = isSure ? 100 : rival;
  const namedIn = (text) => /(\d+) words? still fits?: (.*?)\./.exec(text) ?? [];
  const [, count, named] = namedIn(said);
  const sentencesOf = (text) => text.split(/(?<=[.!]) /).filter(Boolean);
  const old = earlier.flatMap(sentencesOf);
  if (sentencesOf(said).some((it) => old.includes(it))) return "repeats itself";
  if (round.evil && said.includes("%")) return "gives odds against an evil host";
  if (other !== undefined && other <= own) return "suggests a letter that was no likelier";
  if (other !== undefined && round.outcome === "won") return "corrects the winning move";
  if (round.attempts.some(({ text }) => text === better)) return "suggests a tried letter";
  if (own === 0 && tried.hit) return "gives a found letter no chance";
  if (own === 100 && !tried.hit) return "is sure of a missed letter";
  if (own === 0 && /Good/.test(said)) return "praises a letter without a chance";
  if (other === 100 && !holds(word, better)) return "is sure of a letter that the word lacks";
  if (named?.split(", ").some((it) => !fitsBoard(it, round))) return "names a word that is out";
  if (named && named.split(", ").length !== Number(count)) return "miscounts its words";
  const words = earlier
    .map((text) => namedIn(text)[2])
    .findLast(Boolean)
    ?.split(", ");
  if (!words) return null;
  const share = (letter) =>
    Math.round((100 * words.filter((word) => holds(word, letter)).length) / words.length);
  if (own !== undefined && own !== share(tried.text)) return "gives odds that its words do not";
  return better && other !== share(better) ? "suggests by odds that its words do not give" : null;
}

const holds = (word, letter) => word.normalize("NFD").toLowerCase().includes(letter);

test.for([
  ["a theme", 200, () => ({})],
  ["no theme", 12, (seed) => ({ word: ["jazz", "puppy", "rhythm", "zorblax", "qat"][seed % 5] })],
  // Here only a letter that cannot miss is suggested, which is rarer.
  ["an evil host", 12, () => ({ evil: true, length: { min: 5, max: 5 } }), 4],
])(
  "with %s, no remark on %i lost rounds contradicts its figures",
  { timeout: 600_000 },
  async ([, wanted, settingsFor, fewest = wanted]) => {
    const { solver } = open().ports;
    const found = [];
    let [lost, suggestions] = [0, 0];
    for (let seed = 0; lost < wanted; seed += 1) {
      const player = open({ solver, settings: { seed: `${seed}`, ...settingsFor(seed) } });
      await player.run("start");
      await playOut(player, seededRandom(`player ${seed}`));
      lost += Number(player.view().round.outcome === "lost");
      const { word } = player.view().round;
      const earlier = [];
      for (const step of (await reviewed(player)).steps) {
        const fault = contradictionIn(step, word, earlier);
        earlier.push(step.said);
        if (fault) found.push(`Seed ${seed} ${fault}: ${step.said}`);
        suggestions += Number(/% ?\)|could not miss/.test(step.said));
      }
    }
    expect(found.slice(0, 5)).toEqual([]);
    expect(suggestions).toBeGreaterThan(fewest);
  },
);

async function after(list, typed, settings = {}) {
  const player = await playing(list, { settings });
  await player.type(...typed.split(", "));
  if (player.view().round.outcome === "unfinished") await player.type("!");
  return reviewed(player);
}

describe("the coach", () => {
  const RHYMES = "bat cat fat hat mat pat rat sat vat";

  test.each([
    ["cat cot", "c", "Good choice: no letter was likelier."],
    ["cat cot", "z", "could not miss."],
    ["cat cot dog", "z", "(67%) was a safer try."],
    [`${RHYMES} bar`, "t", "'t' had a chance of 90%. Good choice: it was nearly as likely as any."],
    [RHYMES, "=dog", "With so many words left, a letter tells you more"],
    ["cat", "=cat", "That finished the word. Well done!"],
    ["cat cot", "z", "'z' had a chance of 0%."],
    ["cat cot dog", "t", " still fit"],
  ])("with %j, says of %j: %s", async (list, typed, remark) => {
    expect((await after(list, typed)).steps[1].said).toContain(remark);
  });

  test("does not fault a letter that the solver advised", async () => {
    const player = open({ settings: { category: "colours", clues: true, seed: "1" } });
    await player.run("start");
    const { letter } = (await player.type("?")).round.hint;
    await player.type(letter, "!");
    const { said } = (await reviewed(player)).steps[2];
    expect(said).toMatch(new RegExp(`^You took the coach's advice and tried '${letter}'.`));
  });

  test("starts from the letters that were given", async () => {
    const [list, settings] = [RHYMES, { inOrder: true }];
    const faultless = async (own) => {
      const player = await playing(list, { settings: own });
      const verdicts = [];
      for (const _ of list.split(" ")) {
        await player.type("!");
        verdicts.push((await reviewed(player)).verdict.includes("no miss on this word"));
        await player.run("start");
      }
      return verdicts.filter(Boolean).length;
    };
    expect([await faultless(settings), await faultless({ ...settings, show: "first" })]).toEqual([
      1, 9,
    ]);
  });

  test("owns up to a word that it does not know", async () => {
    const { steps } = await after(undefined, "j, a, z, x", { word: "jazx" });
    expect(steps[0].said).toMatch(/^The coach did not know this word/);
  });

  test.each([
    ["cat", "z, !", 6, "no miss on this word. You gave up after 1 miss."],
    ["cat", "!", 6, "no miss on this word. You gave up before any miss."],
    ["cat", "z", 1, "no miss on this word. You ran out of chances."],
    ["cat", "z, =cat", 6, "no miss on this word. You won with 1 miss."],
    [undefined, "e", 1, "1 miss on this word, and lost. It was a hard word for you both."],
    [
      undefined,
      "=jinx",
      1,
      "1 miss on this word, and lost. You did better, and won without a miss!",
    ],
  ])("with %j, sums up %j under a limit of %i", async (list, typed, misses, verdict) => {
    const settings = { misses, word: list ? undefined : "jinx" };
    expect((await after(list, typed, settings)).verdict).toBe(
      `The coach would have made ${verdict}`,
    );
  });
});

test.each([
  ["cat cot", "advice-given"],
  ["cat dog pig", "advice-against-evil"],
])("an evil host of %j gets odds only for a letter that it cannot dodge", async (list, code) => {
  const player = await playing(list, { settings: { evil: true } });
  expect((await player.type("?")).feedback.code).toBe(code);
});
