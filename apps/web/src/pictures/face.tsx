import type { VNode } from "preact";
import type { Progress } from "./strokes.tsx";

const DOT_EYES = "M-6-3v1.5M6-3v1.5";

const FACES = {
  calm: `${DOT_EYES}M-5 6q5 4 10 0`,
  unsure: `${DOT_EYES}M-4 8l8-1`,
  worried: `${DOT_EYES}M-10-7l5-2M10-7l-5-2M-4 9q4-4 8 0`,
  beaten: "M-9-2q3 3 6 0M3-2q3 3 6 0M-4 9q4-4 8 0",
  happy: "M-9-2q3-5 6 0M3-2q3-5 6 0M-6 4q6 10 12 0z",
} as const;

function moodOf({ misses, maxMisses, outcome }: Progress): keyof typeof FACES {
  if (outcome !== "unfinished") return outcome === "won" ? "happy" : "beaten";
  if (misses / maxMisses < 0.4) return "calm";
  return misses / maxMisses < 0.66 ? "unsure" : "worried";
}

interface FaceProps {
  readonly x: number;
  readonly y: number;
  readonly progress: Progress;
}

export function Face({ x, y, progress }: FaceProps): VNode {
  return <path class="face" transform={`translate(${x} ${y})`} d={FACES[moodOf(progress)]} />;
}
