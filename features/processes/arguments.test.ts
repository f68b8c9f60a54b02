import { expect } from "vitest";
import { CONTROL_CHARACTER, expectPrinted, expectRefusal, test } from "./sandbox.ts";

test.for([
  [["--colour"], 'Unknown option "--colour"'],
  [["--\u001b[2J"], "Unknown option"],
  [["constructor"], 'Unknown command "constructor"'],
  [["--word"], "--word needs a value"],
  [["--word", "--plain"], "--word needs a value"],
  [["--word", ""], "has no letter"],
  [["--word", "ice", "cream"], 'Unknown command "cream"'],
  [["--word", "猫"], "Chinese characters"],
  [["--ui", "tlh"], "one of en, de, es, fr, it, nl, pl, pt, ru"],
  [["daily", "--edition", "fi"], "en, de, es"],
  [["--word", "cat", "--evil"], "--word cannot be used with --evil"],
  [["--misses", "0"], "from 1 to 26"],
  [["--misses", "27"], "from 1 to 26"],
  [["--misses", "2.5"], "from 1 to 26"],
  [["--length", "8-4"], "--length must be"],
  [["--length", "99"], "99"],
  [["--art", "cubist"], "one of gallows, stick"],
  [["--lang", "klingon"], "a language tag"],
  [["--lang", "fi"], "fr"],
  [["--category", "dinosaurz"], "animals"],
  [["--plain=yes"], "takes no value"],
  [["--code", "ABCD"], "code"],
  [["--words", "missing.txt"], "missing.txt: There is no such file"],
  [["--words", "."], "It is a folder"],
  [["--words", "/dev/null"], "empty"],
  [["--words", "/dev/zero"], "the limit is 12 MB"],
  [["--words", "/bin/sh"], "binary"],
  [["stats", "--word", "cat"], "not an option of stats"],
  [["daily", "--date", "2026-02-30"], "a real date"],
  [["challenge", "ice", "cream"], "Put quotes around"],
  [["solve"], "solve needs a PATTERN"],
  [["join"], "join needs a CODE. See"],
  [["review"], "no finished round"],
  [["review", "../../etc"], "no saved round"],
  [["import", "/dev/zero"], "the limit is 256 MB"],
  [["export", "no/such/file"], "There is no such file or folder"],
])("%j is refused in one line", async ([args, cause], { box }) => {
  const run = await box.run(args);
  expectRefusal(run, cause);
  expect(run.stderr).not.toMatch(CONTROL_CHARACTER);
});

test("help and version", async ({ box }) => {
  expectPrinted(await box.run(["--help"]), "--misses N|auto");
  expectPrinted(await box.run(["solve", "--help"]), "Usage: hangman solve PATTERN");
  expect(await box.output(["--version"])).toMatch(/^hangman \d+\.\d+\.\d+$/m);
});
