import { readFileSync } from "node:fs";
import { matchViewOf } from "@hangman/engine";
import { FORMATS, memoryJournal, readLog } from "@hangman/journal";
import { describe, expect, test } from "vitest";
import { resultCode } from "../testing/codes.ts";
import { homework, teacher } from "../testing/teacher.ts";
import { missedWords } from "./index.ts";

describe("an export", () => {
  test("of version 3 opens whole", async () => {
    const me = teacher();
    await me.import(
      readFileSync(new URL("../../journal/fixtures/export-3.jsonl", import.meta.url), "utf8"),
    );
    const [id] = await me.ports.store.ids();
    expect(await me.grid(id)).toEqual([{ "Ann Lee": [2], "Zoë Roy": [1] }]);
    expect(missedWords((await me.register(id)).weeks)).toMatchObject([
      { text: "cat", clue: "A pet", mistakes: [{ text: "kat" }] },
      { text: "dog", week: { homework: { due: "2026-12-30" } } },
    ]);
  });

  test("of version 3 keeps boxes, rooms, and where a pupil's results go", async () => {
    const [me, journal] = [teacher(), memoryJournal()];
    const file = readFileSync(
      new URL("../../journal/fixtures/export-3-handing-in.jsonl", import.meta.url),
      "utf8",
    );
    await me.import(file, journal);
    const [id] = await me.ports.store.ids();
    const handIn = "mailto:me@example.org?body=RESULT";
    const address = "https://example.org/boxes/85ac6bac0d87a908e7f3a766bef8e558";
    expect((await me.register(id)).weeks).toMatchObject([
      { homework: { handIn, box: { address, secret: "065eadeba973697aa7299871af93a682" } } },
      { title: "Pets", roomWords: [{ text: "friend", mistakes: [{ text: "freind" }] }] },
    ]);
    expect([...(await me.group(id)).collected]).toEqual([["a1", "2026-12-31T08:59:00.000Z"]]);
    const ids = (await journal.ids()).sort();
    const logs = await Promise.all(ids.map((id) => readLog(journal, FORMATS.match, id)));
    expect(logs.map(({ state }) => matchViewOf(state))).toMatchObject([
      { finished: true, handIn: address },
      { finished: true, handIn, follows: ids[0] },
    ]);
  });

  test("joins two copies of a class that went different ways", async () => {
    const [school, home] = [teacher(), teacher("2027-01-09")];
    await school.change({ type: "class.named", name: "3b" }, homework("a1"));
    await home.import(await school.export());
    await school.take(resultCode("Ann", { assignment: "a1" }));
    await home.take(resultCode("Ben", { assignment: "a1" }));
    await home.change({ type: "class.named", name: "4b" });
    expect(await school.import(await home.export())).toMatchObject({ classes: 1 });
    await home.import(await school.export());
    for (const me of [school, home]) {
      expect([(await me.group()).name, await me.grid()]).toEqual(["4b", [{ Ann: [2], Ben: [2] }]]);
    }
    expect(await school.import(await home.export())).toMatchObject({ classes: 0 });
  });

  test.each([
    ["export-class-damaged", (text) => text.slice(0, -9)],
    ["export-class-damaged", (text) => text.split("\n")[0]],
    ["export-class-damaged", (text) => text.replace("class-a", "class-../a")],
    ["record-malformed", (text) => text.replace("Ann", "\\u001b[2J")],
    ["log-newer", (text) => text.replace('"v":1', '"v":2')],
  ])("is refused as %s, and changes nothing", async (code, spoil) => {
    const [me, other] = [teacher(), teacher()];
    await me.take(resultCode("Ann"));
    await expect(other.import(spoil(await me.export()))).rejects.toThrow(code);
    expect(await other.ports.store.ids()).toEqual([]);
  });
});
