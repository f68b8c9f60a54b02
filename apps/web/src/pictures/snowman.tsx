import type { VNode } from "preact";
import { Face } from "./face.tsx";
import { circle, type Progress, type Stroke, Strokes } from "./strokes.tsx";

const FIR: readonly Stroke[] = [
  ["M30 180V160", "wood thin"],
  ["M30 102l16 28h-8l15 30H7l15-30h-8z", "leaf"],
];

const BODY: readonly Stroke[] = [
  ["M102 101L74 85m9 5l-12 4M148 101l28-16m-9 5l2-13", "wood thin"],
  [circle(125, 150, 32), "snow"],
  [circle(125, 105, 24), "snow"],
  [circle(125, 66, 19), "snow"],
  ["M125 103v1M125 115v1M125 143v1M125 157v1", "coal"],
  ["M109 83q16 9 32 0l5 18", "scarf"],
  ["M103 50h44-9l2-27h-30l2 27z", "hat"],
  ["M124 67l7 .5", "scarf small"],
];

const REMAINS: readonly Stroke[] = [
  ["M72 178l-22-9m8 3l-9 4", "wood thin"],
  ["M86 178h44-9l2-27h-30l2 27z", "hat"],
  ["M140 176v1M150 175v1", "coal"],
  ["M144 181l20 3-20 3z", "carrot"],
];

function meltOf({ misses, maxMisses, outcome }: Progress): number {
  if (outcome === "unfinished") return misses / maxMisses;
  return outcome === "won" ? 0 : 1;
}

/** Each miss melts him a little. A win makes him whole again, and a loss leaves a puddle. */
export function Snowman(progress: Progress): VNode {
  const melt = meltOf(progress);
  return (
    <g style={{ "--melt": melt }}>
      <Strokes strokes={FIR} />
      <ellipse class="puddle" cx="125" cy="182" rx="66" ry="11" />
      {melt === 1 ? (
        <Strokes strokes={REMAINS} />
      ) : (
        <g class="melting">
          <Strokes strokes={BODY} />
          <Face x={125} y={66} progress={progress} />
        </g>
      )}
    </g>
  );
}
