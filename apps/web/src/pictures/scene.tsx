import type { Art } from "@hangman/engine";
import type { ComponentChildren, VNode } from "preact";
import { currentSettings, PICTURES, type PictureName } from "../platform/settings.ts";
import { Flower } from "./flower.tsx";
import { Gallows } from "./gallows.tsx";
import { Snowman } from "./snowman.tsx";
import type { Progress } from "./strokes.tsx";

const DRAWINGS = { gallows: Gallows, snowman: Snowman, flower: Flower, none: () => null };

const CLOUD = "a11 11 0 012-22a15 15 0 0128-6a12 12 0 0118 8a10 10 0 010 20z";
const STARS =
  "M-150 40h0M-95 85h0M-62 22h0M-20 70h0M18 30h0M28-40h0M95-25h0M190-50h0M196 100h0M262 88h0M290 24h0M350 66h0M150-90h0M-10-70h0";

/** A round may bring its own picture. The terminal's other kinds of gallows are all ours here. */
export function pictureFor(art: Art | null): PictureName {
  if (art === null) return currentSettings().picture;
  return PICTURES.find((picture) => picture === art) ?? "gallows";
}

interface SceneProps {
  readonly picture: PictureName;
  readonly progress: Progress;
  /** Without it, the picture is only decoration. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** The landscape runs far past the drawing on both sides, so it fills a frame of any shape. */
export function Scene({ picture, progress, label, children }: SceneProps): VNode {
  const Drawing = DRAWINGS[picture];
  const { misses, maxMisses, outcome } = progress;
  return (
    <div class={`scene ${picture}`}>
      <svg
        viewBox="0 0 220 200"
        preserveAspectRatio="xMidYMax meet"
        role="img"
        aria-label={label}
        aria-hidden={label === undefined}
      >
        <path class="stars" d={STARS} />
        <circle class="sun" cx="212" cy="62" r="19" />
        <path class="cloud" d={`M-38 76${CLOUD}M232 108${CLOUD}M-190 50${CLOUD}M120-30${CLOUD}`} />
        <path
          class="far-hill"
          d="M-900 150H-330q90-50 190-5q90-52 220 10q120-62 240-12q110-45 230 7H1100V201H-900z"
        />
        <path
          class="near-hill"
          d="M-900 190H-260q180 0 260-10q110-12 220 0q80 10 260 10H1100V201H-900z"
        />
        <Drawing misses={misses} maxMisses={maxMisses} outcome={outcome} />
      </svg>
      {children}
    </div>
  );
}
