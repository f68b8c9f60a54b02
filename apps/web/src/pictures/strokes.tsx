import type { RoundView } from "@hangman/engine";
import type { VNode } from "preact";

export type Progress = Pick<RoundView, "misses" | "maxMisses" | "outcome">;

/** A path, and the class that colours it. */
export type Stroke = readonly [path: string, paint?: string];

export const circle = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 1-.01 0z`;

/** Each stroke draws itself when it appears, a moment after the one before it. */
export function Strokes({ strokes }: { readonly strokes: readonly Stroke[] }): VNode {
  return (
    <g>
      {strokes.map(([path, paint = ""], order) => (
        <path
          key={path}
          d={path}
          pathLength={1}
          class={`stroke ${paint}`}
          style={{ "--order": order }}
        />
      ))}
    </g>
  );
}

/** A part is what one miss adds. */
export function Parts({ parts }: { readonly parts: readonly (readonly Stroke[])[] }): VNode {
  return (
    <g>
      {parts.map((strokes) => (
        <Strokes key={strokes[0]?.[0]} strokes={strokes} />
      ))}
    </g>
  );
}
