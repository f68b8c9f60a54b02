import { existsSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseCode } from "@hangman/challenge";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { expectRefusal, test } from "./sandbox.ts";

const unpacked = (page) =>
  String(gunzipSync(Buffer.from(/plain">([^<]+)/.exec(page)[1], "base64")));
const activityIn = (page) => JSON.parse(JSON.parse(unpacked(page)).activity);

test("the whole game is under 4 MB", async ({ box }) => {
  await box.output(["pack", "hangman.html"]);
  expect(statSync(box.path("hangman.html")).size).toBeLessThan(4_000_000);
});

test("the longest list, in the longest language, is under 400 kB", async ({ box }) => {
  const bank = await box.output(["words", "--lang", "ru", "--csv"]);
  box.write("long.csv", bank.split("\n").slice(0, 201).join("\n"));
  await box.output(["pack", "long.html", "--words", "long.csv", "--lang", "ru", "--ui", "ru"]);
  expect(parseCode(activityIn(box.read("long.html")).code).entries).toHaveLength(200);
  expect(statSync(box.path("long.html")).size).toBeLessThan(400_000);
});

test("an activity has its rules, and no word or clue in plain text", async ({ box }) => {
  box.write("week.csv", "word,clue\nwalrus,</script>Tusked\n");
  await box.output(["pack", "week.html", "--words", "week.csv", "--misses", "9"]);
  const page = box.read("week.html");
  expect(page + unpacked(page)).not.toMatch(/walrus|Tusked/i);
  expect(parseCode(activityIn(page).code)).toMatchObject({
    entries: [{ text: "walrus", clue: "</script>Tusked" }],
    rules: { misses: 9 },
  });
});

test("a package's manifest has the list's title as text", async ({ box }) => {
  box.write("R&D <1>.txt", "walrus");
  await box.output(["pack", "WEEK.ZIP", "--words", "R&D <1>.txt"]);
  const files = unzipSync(readFileSync(box.path("WEEK.ZIP")));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  expect(strFromU8(files["imsmanifest.xml"])).toContain("<title>R&#38;D &#60;1&#62;</title>");
});

test.for([
  [["week.txt"], "must end in .html"],
  [["week.zip"], "needs --words FILE or --code CODE"],
  [["week.html", "--misses", "3"], "--misses needs --words"],
  [["week.html", "--code", "ABC"], "code"],
  [["week.html", "--words", "none.txt"], "none.txt"],
  [["nowhere/week.html"], "nowhere/week.html"],
])("pack %j is refused, and writes nothing", async ([args, cause], { box }) => {
  expectRefusal(await box.run(["pack", ...args]), cause);
  expect(existsSync(box.path(args[0]))).toBe(false);
});
