import type { RoundView } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { InLanguage } from "../ui/in-language.tsx";

const MOST_PIPS = 10;

interface TallyProps extends Pick<RoundView, "chancesLeft" | "maxMisses" | "lang"> {
  readonly missed: readonly string[];
}

export function Tally({ missed, chancesLeft, maxMisses, lang }: TallyProps): VNode {
  const pips = maxMisses > MOST_PIPS ? [] : [...Array(maxMisses).keys()];
  return (
    <div class="tally">
      <p class="misses">
        <InLanguage
          sentence={(letters) => say("board-misses", { letters })}
          text={missed.join(", ")}
          lang={lang}
        />
      </p>
      <p class="chances">
        {pips.map((pip) => (
          <i key={pip} class={pip < chancesLeft ? "pip" : "pip spent"} />
        ))}
        <span>{say("chances-left", { count: chancesLeft })}</span>
      </p>
    </div>
  );
}
