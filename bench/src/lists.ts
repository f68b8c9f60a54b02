import { readFileSync } from "node:fs";
import { pathOf } from "./prerequisites.ts";
import { BARE_NODE, firstRound, peakMemory, timePiped } from "./processes.ts";
import { amountRow, type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { newFile } from "./scratch.ts";

const TURNS = 9;
const SHORT_LIST =
  "ant bee cat dog eel fox gnu hen ibis jay koi lark mole newt owl pig quail rat seal toad";

/** Each copy has its own first letter, so that its words are not skipped as duplicates. */
export function tenfoldDictionary(): string {
  const words = readFileSync(pathOf("wamerican"), "utf8").trimEnd().split("\n");
  const copies = ["", ..."jkqvwxyzh"].flatMap((prefix) => words.map((word) => prefix + word));
  return newFile("tenfold.txt", `${copies.join("\n")}\n`);
}

export async function benchLists(): Promise<Row[]> {
  const once = firstRound("--words", pathOf("wamerican"));
  const tenfold = firstRound("--words", tenfoldDictionary());
  const short = firstRound("--words", newFile("short.txt", SHORT_LIST.replaceAll(" ", "\n")));
  const times = await interleave(TURNS, {
    node: () => timePiped(BARE_NODE),
    short: () => timePiped(short),
    once: () => timePiped(once),
    tenfold: () => timePiped(tenfold),
  });
  return [
    ratioRow("The dictionary, to the first round, against `node -e 0`", times.once, times.node, 10),
    ratioRow(
      "A list of 20 words, to the first round, against `node -e 0`",
      times.short,
      times.node,
      7,
    ),
    ratioRow("Ten times the dictionary, against the dictionary", times.tenfold, times.once, 10),
    amountRow("Peak memory with the dictionary", await peakMemory(once), "MB"),
    amountRow("Peak memory with ten times the dictionary", await peakMemory(tenfold), "MB", 600),
  ];
}
