import { makeCode } from "@hangman/challenge";
import { memoryJournal } from "@hangman/journal";
import { createSession, DEFAULT_SETTINGS, perform } from "@hangman/session";
import fc from "fast-check";
import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import KEPT from "../../fixtures/progress-1.json";
import { openLesson } from "./lesson.ts";
import { MAX_PROGRESS } from "./progress.ts";

const ADA = { core: { student_id: "7", student_name: "Lovelace, Ada" } };

const codeOf = (words, rules = {}) =>
  makeCode({
    entries: words.map((text) => ({ text, clue: null, category: null })),
    ...{ title: "Week", isList: true, lang: "en", rules: { inOrder: true, ...rules } },
  });

const anyWords = (length, seed) =>
  fc
    .sample(
      fc.array(fc.constantFrom(..."abcdefghijklm"), { minLength: length, maxLength: length }),
      { seed, numRuns: 200 },
    )
    .map((letters) => letters.join(""));

/** One visit, to a platform that begins with what it kept of the last. */
async function visit(code, cmi = ADA, changes = {}) {
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON({ cmi });
  let seconds = 0;
  const ports = {
    journal: memoryJournal(),
    settings: () => DEFAULT_SETTINGS,
    now: () => new Date(seconds * 1000),
    random: Math.random,
  };
  const lesson = await openLesson(changes && Object.assign(runtime, changes), code, ports);
  const session = createSession(ports);
  await perform(session, { type: "resume", id: lesson.id });
  async function play(...words) {
    for (const moves of words) {
      await perform(session, { type: "next" });
      if (session.view().offers.includes("cover"))
        await perform(session, { type: "move", typed: "" });
      for (const typed of moves) await perform(session, { type: "move", typed });
    }
    seconds += 3725;
    await lesson.report(session.view().match);
    return runtime.renderCMIToJSONObject().cmi;
  }
  return { lesson, play, view: session.view };
}

test("the status, score, time and each word are reported", async () => {
  const { play, lesson, view } = await visit(codeOf(["ox", "ice cream", "café"]));
  expect(view().match.players[0].name).toBe("Ada Lovelace");
  expect((await play("ox")).core).toMatchObject({
    lesson_status: "incomplete",
    score: { raw: "33.33", min: "0", max: "100" },
    session_time: "01:02:05",
  });
  const { core, interactions } = await play("zq!", ["=café"]);
  expect(core).toMatchObject({ lesson_status: "completed", score: { raw: "66.67" } });
  expect(Object.values(interactions)).toMatchObject([
    { id: "ox", result: "correct", student_response: "ox" },
    { id: expect.stringMatching(/^icecream_\w+$/), result: "wrong", student_response: "z q" },
    { id: expect.stringMatching(/^cafe_\w+$/), correct_responses: { 0: { pattern: "café" } } },
  ]);
  expect(lesson.isRecorded()).toBe(true);
});

test("a spelling's mistakes are its response", async () => {
  const { play } = await visit(codeOf(["friend"], { spell: true }));
  expect((await play("freiend")).interactions[0].student_response).toBe("fre… friend");
});

test("every move of 200 words is kept, in a shuffled deck", async () => {
  const code = codeOf(anyWords(8, 1), { inOrder: false, misses: 10 });
  const first = await visit(code);
  const orders = fc.shuffledSubarray([..."abcdefghijklmnopq"], { minLength: 17 });
  const cmi = await first.play(...fc.sample(orders, { seed: 2, numRuns: 200 }));
  expect(first.view().match.results).toHaveLength(200);
  expect(cmi.suspend_data.length).toBeLessThanOrEqual(MAX_PROGRESS);
  expect((await visit(code, cmi)).view().match.results).toEqual(first.view().match.results);
}, 60_000);

test.for([{}, { spell: true }])(
  "long wrong answers still fit, with %j",
  async (rules) => {
    const [words, wrong] = [anyWords(30, 3), anyWords(30, 4)];
    const first = await visit(codeOf(words, rules));
    const moves = words.map((word, at) => [`=${wrong[at]}`, at % 4 ? `=${word}` : "!"]);
    const cmi = await first.play(...moves.slice(0, -1), "z");
    expect(cmi.suspend_data.length).toBeLessThanOrEqual(MAX_PROGRESS);
    const { match, round } = (await visit(codeOf(words, rules), cmi)).view();
    expect(match.results.map(({ won }) => won)).toEqual(
      words.slice(0, -1).map((_, at) => at % 4 > 0),
    );
    expect(round).toEqual(first.view().round);
  },
  60_000,
);

test.for([
  ["has forgotten the moves", ["ox", "cat"], () => ""],
  ["has damaged them", ["ox", "cat"], (kept) => kept.slice(0, -8)],
  ["has been given other words", ["dog", "hen"], (kept) => kept],
])("a finished mark stands when the platform %s", async ([, words, change]) => {
  const cmi = await (await visit(codeOf(["ox", "cat"]))).play("ox", "!");
  const suspend_data = change(cmi.suspend_data);
  const { play, view } = await visit(codeOf(words), { ...cmi, suspend_data });
  expect(view().screen).toBe("intro");
  for (const moves of ["!", "!"]) {
    expect((await play(moves)).core).toMatchObject({
      lesson_status: "completed",
      score: { raw: "50" },
    });
  }
});

test("progress of version 1 goes on where it stood", async () => {
  const { match, round } = (await visit(KEPT.code, { ...ADA, suspend_data: KEPT.progress })).view();
  expect(match.results).toMatchObject(KEPT.results);
  expect(round.attempts).toMatchObject([{ text: "z" }]);
});

test("nothing is written over what could not be read", async () => {
  const cmi = await (await visit(codeOf(["ox"]))).play("ox");
  const { play, lesson } = await visit(codeOf(["ox"]), cmi, { LMSGetValue: () => JSON.parse("") });
  expect((await play("!")).core.score.raw).toBe("100");
  expect(lesson.isRecorded()).toBe(false);
});

test("a good commit does not make up for a refused one", async () => {
  const answers = ["true", "false", "true"];
  const { play, lesson } = await visit(codeOf(["ox", "cat"]), ADA, {
    LMSCommit: () => answers.shift(),
  });
  expect(lesson.isRecorded()).toBe(true);
  await play("ox");
  await play("cat");
  expect(lesson.isRecorded()).toBe(false);
});

test("with no platform, the pupil plays and gets a code", async () => {
  const { play, lesson, view } = await visit(codeOf(["ox"]), ADA, null);
  await play("ox");
  expect(lesson.isRecorded()).toBe(false);
  expect(view().report.code).toMatch(/^HR/);
});
