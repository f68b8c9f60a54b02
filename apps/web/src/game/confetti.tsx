import type { VNode } from "preact";

const PIECES = [...Array(48).keys()];

/** Multiples of an irrational number spread evenly and look random. */
const scatter = (piece: number, step: number): number => (piece * step) % 1;

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((piece) => (
        <i
          key={piece}
          style={{ "--across": scatter(piece, 0.618), "--pace": scatter(piece, Math.SQRT2) }}
        />
      ))}
    </div>
  );
}
