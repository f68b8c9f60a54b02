import { pathOf } from "./prerequisites.ts";
import {
  BARE_NODE,
  firstRound,
  hangman,
  peakMemory,
  type Run,
  timeInTerminal,
  timePiped,
} from "./processes.ts";
import { amountRow, type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";

const TURNS = 31;
const GUESSES = [..."etaoi"];

function bsdHangman(dictionary: string): Run {
  // Its quickest way out is to be interrupted, which it takes as a normal end.
  return {
    command: pathOf("bsdgames"),
    args: ["-d", dictionary],
    ready: /Guess:/,
    input: "\x03",
  };
}

export async function benchStart(): Promise<Row[]> {
  const menu: Run = { ...hangman(), ready: /Exit/, input: "3" };
  const bsd = bsdHangman(pathOf("wamerican"));
  const times = await interleave(TURNS, {
    node: () => timePiped(BARE_NODE),
    line: () => timePiped(firstRound()),
    screen: () => timeInTerminal(menu),
    bsd: () => timeInTerminal(bsd),
  });
  const keys = ["2", ...GUESSES, "!"];
  const lineRound = { ...hangman(), input: `${keys.join("\n")}\n`, ready: /You (win|lose)!/ };
  const screenRound = { ...menu, input: `${keys.join("")}3` };
  return [
    ratioRow("Line mode, to the first round", times.line, times.node, 2),
    ratioRow("Full screen, to the menu", times.screen, times.node, 3),
    ratioRow("BSD `hangman`, to its first round", times.bsd, times.node),
    amountRow("Peak memory of `node -e 0`", await peakMemory(BARE_NODE), "MB"),
    amountRow("Peak memory of a round, line mode", await peakMemory(lineRound), "MB", 100),
    amountRow(
      "Peak memory of a round, full screen",
      await peakMemory(screenRound, timeInTerminal),
      "MB",
      100,
    ),
    amountRow("Peak memory of BSD `hangman`", await peakMemory(bsd, timeInTerminal), "MB"),
  ];
}
