import { installHangman } from "./installed.ts";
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
  const node = pathOf("node-22");
  const bare: Run = { ...BARE_NODE, node };
  const line: Run = { ...firstRound(), node };
  const menu: Run = { ...hangman(), node, ready: /Exit/, input: "3" };
  const bsd = bsdHangman(pathOf("wamerican"));
  // Builds of Node differ much in their own start-up, and so in these ratios.
  const here = { node: process.execPath };
  const onThisNode = `installed, on Node ${process.versions.node}`;
  const command = installHangman();
  const times = await interleave(TURNS, {
    bare: () => timePiped(bare),
    line: () => timePiped({ ...line, command }),
    lineInCheckout: () => timePiped(line),
    screen: () => timeInTerminal({ ...menu, command }),
    screenInCheckout: () => timeInTerminal(menu),
    bareHere: () => timePiped({ ...bare, ...here }),
    lineHere: () => timePiped({ ...line, ...here, command }),
    screenHere: () => timeInTerminal({ ...menu, ...here, command }),
    bsd: () => timeInTerminal(bsd),
  });
  const keys = ["2", ...GUESSES, "!"];
  const lineRound = { ...line, input: `${keys.join("\n")}\n`, ready: /You (win|lose)!/ };
  const screenRound = { ...menu, input: `${keys.join("")}3` };
  return [
    ratioRow("Line mode, installed, to the first round", times.line, times.bare, 2.2),
    ratioRow("The same in a checkout", times.lineInCheckout, times.bare),
    ratioRow("Full screen, installed, to the menu", times.screen, times.bare, 2.8),
    ratioRow("The same in a checkout", times.screenInCheckout, times.bare),
    ratioRow(`Line mode, ${onThisNode}`, times.lineHere, times.bareHere),
    ratioRow(`Full screen, ${onThisNode}`, times.screenHere, times.bareHere),
    ratioRow("BSD `hangman`, to its first round", times.bsd, times.bare),
    amountRow("Peak memory of `node -e 0`", await peakMemory(bare), "MB"),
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
