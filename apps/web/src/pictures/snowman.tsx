import { strokesShown } from "@hangman/session";
import type { VNode } from "preact";
import { circle, Parts, type Progress, type Stroke, Strokes } from "./strokes.tsx";

const FIR: readonly Stroke[] = [
  ["M30 180V160", "wood thin"],
  ["M30 102l16 28h-8l15 30H7l15-30h-8z", "leaf"],
];

const PARTS: readonly (readonly Stroke[])[] = [
  [[circle(125, 150, 32), "snow"]],
  [[circle(125, 105, 24), "snow"]],
  [[circle(125, 66, 19), "snow"]],
  [["M102 101L74 85m9 5l-12 4", "wood thin"]],
  [["M148 101l28-16m-9 5l2-13", "wood thin"]],
  [["M125 103v1M125 115v1M125 143v1M125 157v1", "coal"]],
  [["M118 61v1M132 61v1M117 73q6 5 13 3", "coal small"]],
  [["M125 65l20 4-20 3z", "carrot"]],
  [["M109 83q16 9 32 0l5 18", "scarf"]],
  [["M103 50h44-9l2-27h-30l2 27z", "hat"]],
];

/** Each miss builds more of him. Guess the word before he is finished. */
export function Snowman(progress: Progress): VNode {
  return (
    <g>
      <Strokes strokes={FIR} />
      <Parts parts={PARTS.slice(0, strokesShown(progress, PARTS.length))} />
    </g>
  );
}
