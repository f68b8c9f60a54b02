import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resultCode } from "../testing/codes.ts";
import { homework, teacher } from "../testing/teacher.ts";
import { changeClass, isLate, keptClasses, missedWords, roomEvents, weekReport } from "./index.ts";

fc.configureGlobal({ seed: 7 });

describe("an assignment", () => {
  test("that was never seen to be sent counts from its first result", async () => {
    const me = teacher();
    await me.change(homework("a1", ["cat", "dog"], { isUnsent: true }));
    expect(await me.grid()).toEqual([]);
    await me.take(resultCode("Ann", { assignment: "a1" }));
    expect(await me.grid()).toEqual([{ Ann: [2] }]);
  });

  test("keeps its results when a word or a rule is mended, and the same list again is another", async () => {
    const me = teacher();
    await me.change(homework("a1", ["cat", "dgo"]));
    await me.change(homework("a1"), homework("a2"));
    await me.take(
      resultCode("Ann", { assignment: "a1", words: ["cat", "dgo"], loses: ["dgo", "cat"] }),
      resultCode("Ben", { assignment: "a1", misses: 3 }),
      resultCode("Ann", { assignment: "a2" }),
    );
    expect(await me.grid()).toEqual([{ Ann: [0], Ben: [2] }, { Ann: [2] }]);
    const missed = missedWords((await me.register()).weeks);
    expect(missed).toMatchObject([{ text: "cat", clue: "Clue of cat", missedBy: ["Ann"] }]);
  });

  test("that no code names is known by its title, or else by its words", async () => {
    const me = teacher();
    await me.take(
      resultCode("Ann", { title: "Week 1" }),
      resultCode("Ben", { title: "Week 1", words: ["cat", "cow"], misses: 3 }),
      resultCode("Cem", { title: "Week 2" }),
      resultCode("Dee"),
      resultCode("Eve", { words: ["dog", "cat"] }),
      resultCode("Fay", { words: ["ox"] }),
    );
    expect((await me.grid()).map(Object.keys)).toEqual([
      ["Ann", "Ben"],
      ["Cem"],
      ["Dee", "Eve"],
      ["Fay"],
    ]);
  });

  test("draws its results to its own class, whichever is in view", async () => {
    const me = teacher();
    await changeClass(me.ports, "class-b", homework("a1"));
    const intake = await me.take(resultCode("Ann", { assignment: "a1" }), resultCode("Ben"));
    expect(intake.classes).toEqual(["class-b", "class-a"]);
    expect([await me.grid("class-b"), await me.grid()]).toEqual([[{ Ann: [2] }], [{ Ben: [2] }]]);
  });

  test("is done, part done, late or missing", async () => {
    const me = teacher();
    await me.change(homework("a1", undefined, { due: "2027-01-12" }), {
      type: "roster.set",
      names: ["Ann", "Ben", "Cem"],
    });
    await me.take(
      resultCode("Ann", { assignment: "a1", stopsAfter: 1, at: "2027-01-12T23:00" }),
      resultCode("Ben", { assignment: "a1", at: "2027-01-13T01:00" }),
    );
    const [week] = (await me.register()).weeks;
    const states = [...week.works.values()].map((work) => [work.isDone, isLate(week, work)]);
    expect([...states, week.missing]).toEqual([[false, false], [true, true], ["Cem"]]);
  });
});

describe("a result", () => {
  test.each([
    ["  zoe   MULLER ", "Zoë Müller"],
    ["ZoeMüller", "Zoë Müller"],
    ["Müller, Zoë", "Zoë Müller"],
    ["Zoe Mueller", "Zoë Müller"],
    ["lukasz", "Łukasz"],
    ["jose", "Jose"],
    ["JOSÉ", "José"],
    ["Josè", "Josè"],
    ["Zoë", "Zoë"],
  ])("of %j belongs to %s", async (typed, pupil) => {
    const me = teacher();
    await me.take(resultCode(typed.trim().replace(/ +/g, " ")));
    await me.change({ type: "roster.set", names: ["Zoë Müller", "Łukasz", "José", "Jose"] });
    expect(await me.grid()).toEqual([{ [pupil]: [2] }]);
  });

  test("counts once, under its last name and with its tries in order, however the codes come", async () => {
    const codes = [
      resultCode("An", { attempt: "x", loses: ["cat"] }),
      resultCode("An", { attempt: "x", loses: ["cat"], renames: ["Ann"] }),
      resultCode("An", { attempt: "x", loses: ["cat"], stopsAfter: 1 }),
      resultCode("Ann", { attempt: "y", at: "2027-01-11" }),
    ];
    const orders = fc.shuffledSubarray([...codes, ...codes], { minLength: 8 });
    await fc.assert(
      fc.asyncProperty(orders, fc.nat(7), async (order, cut) => {
        const me = teacher();
        await me.take(...order.slice(cut));
        await me.take(...order.slice(0, cut + 1));
        expect(await me.grid()).toEqual([{ Ann: [1, 2] }]);
        expect(await me.take(...codes)).toMatchObject({ added: 0, known: 2 });
      }),
      { numRuns: 15 },
    );
  });

  test("is renamed, moved and removed by the teacher, who can undo each", async () => {
    const me = teacher();
    const codes = [resultCode("Batman", { title: "1" }), resultCode("Ben", { title: "2" })];
    await me.take(...codes);
    const [[id, { assignment: first }], [other]] = (await me.group()).received;
    const seen = [await me.grid()];
    for (const event of [
      { type: "result.corrected", id, name: "Ann" },
      { type: "result.corrected", id: other, assignment: first },
      { type: "result.removed", id },
    ]) {
      await me.change(event);
      await me.take(...codes);
      seen.push(await me.grid());
    }
    expect(seen.slice(2)).toEqual([
      [{ Ann: [2], Ben: [2] }, {}],
      [{ Ben: [2] }, {}],
    ]);
    for (const before of seen.slice(0, -1).reverse()) {
      await me.undo();
      expect(await me.grid()).toEqual(before);
    }
    expect((await me.group()).lastChange).toBeNull();
  });

  test("goes to the pupil whom the teacher once named for it", async () => {
    const me = teacher();
    await me.change(
      { type: "roster.set", names: ["Ann Lee"] },
      { type: "name.matched", typed: "Annie", pupil: "Ann Lee" },
    );
    await me.take(resultCode("annie"));
    expect(await me.grid()).toEqual([{ "Ann Lee": [2] }]);
  });

  test("from each of several tabs at once is kept", async () => {
    const me = teacher();
    await Promise.all(["Ann", "Ben", "Cem"].map((name) => me.take(resultCode(name))));
    expect(await me.grid()).toEqual([{ Ann: [2], Ben: [2], Cem: [2] }]);
  });
});

test("the words to teach again were lost or misspelt, in any week", async () => {
  const me = teacher();
  const words = ["friend", "dog"];
  await me.take(
    resultCode("Ann", { title: "1", loses: ["cat"], tries: { dog: "dig" } }),
    resultCode("Ann", { title: "2", words, spell: true, tries: { friend: "freind" } }),
    resultCode("ben", {
      title: "2",
      words,
      spell: true,
      tries: { friend: "freind" },
      loses: ["dog"],
    }),
    resultCode("Ben", { title: "3", loses: ["dog"] }),
  );
  const { weeks } = await me.register();
  expect(missedWords(weeks)).toMatchObject([
    { text: "friend", missedBy: ["Ann", "ben"], mistakes: [{ text: "freind", count: 2 }] },
    { text: "cat", missedBy: ["Ann"] },
    { text: "dog", missedBy: ["ben"] },
  ]);
  expect(missedWords(weeks, "Ann").map(({ text }) => text)).toEqual(["cat", "friend"]);
});

test.each([
  ["race", { Ann: [2], Ben: [0], Cem: [0] }],
  ["together", { Ann: [2], Ben: [1], Cem: [0] }],
])("the report of a %s room keeps its figures in a class, and counts once", async (mode, grid) => {
  const me = teacher();
  const player = (seat, name, points, misses) => ({
    seat,
    name,
    points,
    misses,
    score: 9,
    helped: 1,
  });
  const words = [
    {
      text: "cat",
      played: 2,
      won: 1,
      misses: 7,
      mistakes: [{ text: "k", isWhole: false, count: 2 }],
    },
    { text: "dog", played: 1, won: 1, misses: 1, mistakes: [] },
  ];
  const players = [
    player(0, "Ann", [5, 4], 2),
    player(1, "Ben", [0, null], 6),
    player(2, "Cem", [null, null], 7),
  ];
  const events = roomEvents("room-1", { title: "Pets", players, words }, mode, "en");
  await me.change(...events);
  await me.change(...events);
  expect(await me.grid()).toEqual([grid]);
  expect(weekReport((await me.register()).weeks[0])).toMatchObject({
    players: [
      { name: "Ann", score: 9, misses: 2, helped: 1 },
      { name: "Ben", played: 1, total: 2, misses: 6 },
      { name: "Cem", played: 0 },
    ],
    words: words.map(({ text, misses, mistakes }) => ({ text, misses, mistakes })),
  });
});

test("a class that is damaged keeps no result from another, and is named in an export", async () => {
  const me = teacher();
  await me.ports.store.append("class-b", [{ seq: 0 }]);
  expect(await me.take(resultCode("Ann"))).toMatchObject({ added: 1 });
  const { logs, problems } = await keptClasses(me.ports.store).all();
  expect([logs, problems]).toMatchObject([[{ id: "class-a" }], [{ id: "class-b" }]]);
});
