import type { RoundView } from "@hangman/engine";
import { chancesText } from "@hangman/session";
import type { VNode } from "preact";

const MOST_PIPS = 10;

interface TallyProps extends Pick<RoundView, "chancesLeft" | "maxMisses" | "lang"> {
  readonly missed: readonly string[];
}

export function Tally({ missed, chancesLeft, maxMisses, lang }: TallyProps): VNode {
  const pips = maxMisses > MOST_PIPS ? [] : [...Array(maxMisses).keys()];
  return (
    <div class="tally">
      <p class="misses">
        Misses: <span lang={lang}>{missed.join(", ")}</span>
      </p>
      <p class="chances">
        {pips.map((pip) => (
          <i key={pip} class={pip < chancesLeft ? "pip" : "pip spent"} />
        ))}
        <span>{chancesText({ chancesLeft })}</span>
      </p>
    </div>
  );
}
