import { expect } from "vitest";
import { expectPrinted, expectRefusal, lines, test } from "./sandbox.ts";

test("a kept list moves in an export, and erasing rounds leaves it", async ({ box }) => {
  box.write("pets.txt", lines("cat - =purrs, dog"));
  await box.output(["words", "pets.txt", "--keep", "Pets", "--accents", "strict"]);
  expectRefusal(await box.run(["words", "pets.txt", "--keep", "Pets"]), "already have");
  expectPrinted(await box.run(["export", "all.jsonl"]), "Exported 1 word list.");
  expectPrinted(await box.run(["erase", "--yes"]), "Your kept list stays.");
  await box.output(["lists", "--remove", "Pets"]);
  expect(await box.json("lists")).toEqual([]);
  expectPrinted(await box.run(["import", "all.jsonl"]), "Added 1 word list.");
  expect(await box.json("lists")).toMatchObject([{ title: "Pets", count: 2, strictAccents: true }]);

  box.write("copy.csv", await box.output(["words", "Pets", "--csv"]));
  expect(box.read("copy.csv")).toContain(`"'=purrs"`);
  expect((await box.json("words", "copy.csv")).entries).toEqual(
    (await box.json("words", "pets.txt")).entries,
  );
});

test("a dictionary is read with the affix file beside it", async ({ box }) => {
  box.write("pl.aff", "SET ISO8859-2\nFORBIDDENWORD !\n");
  box.write("pl.dic", Buffer.from("2\n\xB3\xB1ka/A\nlonka/!\n", "latin1"));
  expect((await box.json("words", "pl.dic")).entries).toMatchObject([{ text: "łąka" }]);
});

test.for([
  ["words a.txt --columns clue,skip", "at least one word"],
  ["words a.txt --encoding morse", "not an encoding"],
  ["words a.txt --sheet Week", "no sheets"],
  ["--split tab", "needs --words"],
  ["lists --remove Pets", "no list named"],
])("%s is refused", async ([args, cause], { box }) => {
  box.write("a.txt", "cat");
  expectRefusal(await box.run(args.split(" ")), cause);
});
