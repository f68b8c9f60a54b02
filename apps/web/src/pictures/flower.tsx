import { strokesShown } from "@hangman/session";
import type { VNode } from "preact";
import { Face } from "./face.tsx";
import { circle, type Progress, type Stroke, Strokes } from "./strokes.tsx";

const FEWEST_PETALS = 5;

const PLANT: readonly Stroke[] = [
  ["M110 180q-7-45 0-90", "stem"],
  ["M107 164q-28 2-37-26q30-3 37 26z", "leaf"],
  ["M108 154q28 1 37-25q-31-3-37 25z", "leaf"],
];

/** Each miss costs a petal. */
export function Flower(progress: Progress): VNode {
  const count = Math.max(FEWEST_PETALS, progress.maxMisses);
  const fallen = strokesShown(progress, count);
  const width = Math.max(9, 170 / count);
  const petal = `M0-14C${-width}-26 ${-width}-54 0-55C${width}-54 ${width}-26 0-14z`;
  const angles = Array.from({ length: count }, (_, index) => (360 * index) / count);
  return (
    <g>
      <Strokes strokes={PLANT} />
      <g transform="translate(110 72)">
        {angles.map((angle, index) => (
          <g key={angle} class={index < fallen ? "fallen" : undefined}>
            <g transform={`rotate(${angle})`}>
              <Strokes strokes={[[petal, "petal"]]} />
            </g>
          </g>
        ))}
      </g>
      <Strokes strokes={[[circle(110, 72, 20), "pollen"]]} />
      <Face x={110} y={72} progress={progress} />
    </g>
  );
}
