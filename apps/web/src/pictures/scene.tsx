import type { VNode } from "preact";
import { CluePicture } from "./clue-picture.tsx";
import { Flower } from "./flower.tsx";
import { Gallows } from "./gallows.tsx";
import type { PictureName } from "./names.ts";
import { Snowman } from "./snowman.tsx";
import type { Progress } from "./strokes.tsx";

const DRAWINGS = { gallows: Gallows, snowman: Snowman, flower: Flower, none: () => null };

const CLOUD = "a11 11 0 012-22a15 15 0 0128-6a12 12 0 0118 8a10 10 0 010 20z";
const FAR_HILLS = `M-1990 150q75-36 150 0${"t150 0".repeat(27)}V202H-1990z`;
const NEAR_HILL = "M-1990 194H-300C-60 194 0 175 110 175S280 194 520 194H2210V202H-1990z";
const STARS =
  "M-150 40h0M-95 85h0M-62 22h0M-20 70h0M18 30h0M28-40h0M95-25h0M190-50h0M196 100h0M262 88h0M290 24h0M350 66h0M150-90h0M-10-70h0M-280-20h0M-330 70h0M470-40h0M520 60h0";

interface SceneProps {
  readonly picture: PictureName;
  readonly progress: Progress;
  /** Without it, the picture is only decoration. */
  readonly label?: string;
  /** A clue's emoji, which stand beside the drawing. */
  readonly clue?: string;
}

/** The landscape runs far past the drawing on both sides, so it fills a frame of any shape. */
export function Scene({ picture, progress, label, clue }: SceneProps): VNode {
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
        <circle class="sun" cx="196" cy="50" r="15" />
        <path
          class="cloud"
          d={`M-34 76${CLOUD}M236 104${CLOUD}M-230 20${CLOUD}M20-22${CLOUD}M400 30${CLOUD}`}
        />
        <path class="far-hill" d={FAR_HILLS} />
        <path class="near-hill" d={NEAR_HILL} />
        <Drawing misses={misses} maxMisses={maxMisses} outcome={outcome} />
      </svg>
      {clue && <CluePicture picture={clue} />}
    </div>
  );
}
