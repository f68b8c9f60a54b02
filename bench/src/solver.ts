import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { alphabetFor } from "@hangman/engine";
import { createSolver, evilWord } from "@hangman/solver";
import { type Need, pathOf } from "./prerequisites.ts";
import { hangman, runPiped } from "./processes.ts";
import { amountRow, count, duration, markdownTable, type Row } from "./rows.ts";
import { median } from "./samples.ts";
import { commonestLetter, fiveGram, largestFamily } from "./solver-baselines.ts";
import {
  type Host,
  MAX_MISSES,
  missesForced,
  opening,
  type Player,
  percentWon,
  timed,
} from "./solver-games.ts";
import { openStream } from "./solver-stream.ts";

const UNLISTED_SAMPLE = 5000;
const EVIL_LENGTHS = [4, 5, 6, 7, 8];
const ENGLISH = alphabetFor("en");
const TARGETS = { listed: 93.5, unlisted: 63, evil: 55, slowest: 30, streamMs: 60_000, mb: 400 };

function plainWords(dictionary: Need): string[] {
  const lines = readFileSync(pathOf(dictionary), "utf8").split("\n");
  return lines.filter((word) => /^[a-z]+$/.test(word));
}

/** Evenly spaced through the larger dictionary's words that the list lacks. */
function unlistedSample(words: readonly string[]): string[] {
  const listed = new Set(words);
  const others = plainWords("wamerican-huge").filter((word) => !listed.has(word));
  const at = (index: number): number => Math.floor((index * others.length) / UNLISTED_SAMPLE);
  return Array.from({ length: UNLISTED_SAMPLE }, (_, index) => others[at(index)] as string);
}

function wonRow(what: string, won: number, baseline: number, by: string, target: number): Row {
  return {
    what,
    baseline: `${baseline.toFixed(2)}% by ${by}`,
    measured: `${won.toFixed(2)}%`,
    target: `≥ ${target}%`,
    met: won >= target,
  };
}

function evilRow(words: readonly string[]): Row {
  const player = commonestLetter(words);
  const forcedBy = (host: Host): number[] =>
    EVIL_LENGTHS.map((length) => missesForced(length, host, player));
  const sum = (misses: number[]): number => misses.reduce((total, each) => total + each);
  const shown = (misses: number[]): string => `${sum(misses)} (${misses.join(", ")})`;
  const forced = forcedBy((board, letter) => {
    const chancesLeft = ENGLISH.letters.length - board.missed.length;
    return evilWord(words, ENGLISH, { ...board, chancesLeft }, { letter }) ?? "";
  });
  return {
    what: "Misses that the evil host forces, lengths 4 to 8",
    baseline: `${shown(forcedBy(largestFamily(words)))} by the largest family`,
    measured: shown(forced),
    target: `≥ ${TARGETS.evil}`,
    met: sum(forced) >= TARGETS.evil,
  };
}

/** No later move has as many words to count. A median, as one stall would flatter the ratio. */
function slowestOpening(words: readonly string[], player: Player): number {
  const timeOnce = (length: number): number => {
    const start = performance.now();
    player(opening(length));
    return performance.now() - start;
  };
  const lengths = [...new Set(words.map((word) => word.length))];
  return Math.max(...lengths.map((length) => median([length, length, length].map(timeOnce))));
}

/** In this process and from cold, so the indexing that a first move sets off is counted. */
async function slowestMoveRow(
  words: readonly string[],
  played: readonly string[],
  baselineMs: number,
): Promise<Row> {
  const solver = createSolver(words, ENGLISH);
  const { play, slowestMs } = timed(
    (board) => solver.advise({ ...board, chancesLeft: MAX_MISSES - board.missed.length }).letter,
  );
  await percentWon(played, play);
  const ratio = slowestMs() / baselineMs;
  return {
    what: "Slowest move, once the list is loaded",
    baseline: `${duration(baselineMs)} by the commonest letter`,
    measured: `${duration(slowestMs())}, ${ratio.toFixed(1)}×`,
    target: `≤ ${TARGETS.slowest}×`,
    met: ratio <= TARGETS.slowest,
  };
}

export async function benchSolver(): Promise<Row[]> {
  const words = plainWords("wamerican");
  const unlisted = unlistedSample(words);
  const commonest = commonestLetter(words);
  const baselineMs = slowestOpening(words, commonest);
  const listedBaseline = await percentWon(words, timed(commonest).play);
  const slowestMove = await slowestMoveRow(words, [...words, ...unlisted], baselineMs);
  const unlistedBaseline = await percentWon(unlisted, timed(fiveGram(words)).play);

  const start = performance.now();
  const stream = openStream(words);
  const listedWon = await percentWon(words, stream.play);
  const [streamMs, lines] = [performance.now() - start, stream.linesAnswered()];
  const unlistedWon = await percentWon(unlisted, stream.play);
  const peak = await stream.close();

  const listedTitle = `Words in its list, won (all ${count(words.length)})`;
  const unlistedTitle = `Words that its list lacks, won (${count(unlisted.length)} of them)`;
  return [
    wonRow(listedTitle, listedWon, listedBaseline, "the commonest letter", TARGETS.listed),
    wonRow(unlistedTitle, unlistedWon, unlistedBaseline, "a 5-gram model", TARGETS.unlisted),
    evilRow(words),
    slowestMove,
    {
      what: `The whole dictionary through \`solve -\` (${count(lines)} lines)`,
      measured: duration(streamMs),
      target: `≤ ${duration(TARGETS.streamMs)}`,
      met: streamMs <= TARGETS.streamMs,
    },
    amountRow("Peak memory of `solve -`, over both sets of words", peak, "MB", TARGETS.mb),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The first run of a changed checkout builds it.
  await runPiped(hangman("--version"));
  const rows = await benchSolver();
  console.log(markdownTable(rows));
  process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
}
