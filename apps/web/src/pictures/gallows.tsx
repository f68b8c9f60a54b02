import { strokesShown } from "@hangman/session";
import type { VNode } from "preact";
import { Face } from "./face.tsx";
import { circle, Parts, type Progress, type Stroke, Strokes } from "./strokes.tsx";

const FRAME: readonly Stroke[] = [
  ["M62 178L64 24", "wood"],
  ["M52 28L158 25", "wood"],
  ["M65 60L97 28", "wood thin"],
  ["M142 26V52", "rope"],
];

const FIGURE: readonly (readonly Stroke[])[] = [
  [[circle(142, 69, 17), "skin"]],
  [["M142 88V122"], ["M133 88q9 5 18 0l9 7", "scarf"]],
  [["M142 98q-14 4-21 18"]],
  [["M142 98q14 4 21 18"]],
  [["M142 122q-10 12-12 29l-7 2"]],
  [["M142 122q10 12 12 29l7 2"]],
];

const FREED: readonly Stroke[] = [
  ["M150 114V148"],
  ["M150 126q-18-2-27-20M150 126q18-2 27-20"],
  ["M150 148q-12 10-14 28h-7M150 148q12 10 14 28h7"],
  [circle(150, 96, 17), "skin"],
  ["M141 115q9 5 18 0l11 0", "scarf"],
];

/** With more than six misses allowed, the frame is drawn by misses too. */
export function Gallows(progress: Progress): VNode {
  if (progress.outcome === "won") {
    return (
      <g>
        <Strokes strokes={FRAME} />
        <g class="leap">
          <Strokes strokes={FREED} />
          <Face x={150} y={96} progress={progress} />
        </g>
      </g>
    );
  }
  const all = FRAME.length + FIGURE.length;
  const byMisses = Math.min(all, Math.max(FIGURE.length, progress.maxMisses));
  const drawn = all - byMisses + strokesShown(progress, byMisses);
  const limbs = Math.max(0, drawn - FRAME.length);
  return (
    <g>
      <Strokes strokes={FRAME.slice(0, drawn)} />
      <Parts parts={FIGURE.slice(0, limbs)} />
      {limbs > 0 && <Face x={142} y={69} progress={progress} />}
    </g>
  );
}
