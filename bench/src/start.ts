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
import { newFile } from "./scratch.ts";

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

/** What Node's standard streams cost, which no line mode can do without. */
function echoing(): Run {
  const script = newFile("echo.cjs", "process.stdin.pipe(process.stdout);");
  return { command: "node", args: [script], input: "2\n", ready: /2/ };
}

export async function benchStart(): Promise<Row[]> {
  const menu: Run = { ...hangman(), ready: /Exit/, input: "3" };
  const bsd = bsdHangman(pathOf("wamerican"));
  const oneGuess: Run = { ...hangman(), input: "2\ne\n" };
  const command = installHangman();
  const times = await interleave(TURNS, {
    node: () => timePiped(BARE_NODE),
    streams: () => timePiped(echoing()),
    line: () => timePiped(firstRound()),
    lineInstalled: () => timePiped({ ...firstRound(), command }),
    exit: () => timePiped(oneGuess),
    exitInstalled: () => timePiped({ ...oneGuess, command }),
    screen: () => timeInTerminal(menu),
    screenInstalled: () => timeInTerminal({ ...menu, command }),
    bsd: () => timeInTerminal(bsd),
  });
  const keys = ["2", ...GUESSES, "!"];
  const lineRound = { ...hangman(), input: `${keys.join("\n")}\n`, ready: /You (win|lose)!/ };
  const screenRound = { ...menu, input: `${keys.join("")}3` };
  return [
    ratioRow("Line mode, to the first round", times.line, times.node, 1.5),
    ratioRow("The same, installed", times.lineInstalled, times.node, 1.5),
    ratioRow("Line mode, to its exit after one saved guess", times.exit, times.node, 1.8),
    ratioRow("The same, installed", times.exitInstalled, times.node, 1.8),
    ratioRow("Full screen, to the menu", times.screen, times.node, 2.4),
    ratioRow("The same, installed", times.screenInstalled, times.node, 2.4),
    ratioRow("A script that only echoes a line", times.streams, times.node),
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
