import type { RoundView } from "@hangman/engine";
import { chancesText, missesOf } from "@hangman/session";
import type { VNode } from "preact";
import { pictureFor, Scene } from "../pictures/scene.tsx";
import { Word } from "./word.tsx";

const MOST_PIPS = 10;

function Chances({ chancesLeft, maxMisses }: RoundView): VNode {
  const pips = maxMisses > MOST_PIPS ? [] : [...Array(maxMisses).keys()];
  return (
    <p class="chances">
      <span class="pips">
        {pips.map((pip) => (
          <i key={pip} class={pip < chancesLeft ? "pip" : "pip spent"} />
        ))}
      </span>
      {chancesText({ chancesLeft })}
    </p>
  );
}

/** The picture, the word and the misses: a round as it stands, in play and in review. */
export function Board({ round }: { readonly round: RoundView }): VNode {
  const picture = pictureFor(round.art);
  const tally = `The ${picture} after ${round.misses} of ${round.maxMisses} misses`;
  const misses = missesOf(round);
  return (
    <>
      <Scene picture={picture} progress={round} label={picture === "none" ? undefined : tally}>
        <Chances {...round} />
      </Scene>
      <div class={`puzzle ${round.outcome}`}>
        <Word cells={round.cells} lang={round.lang} answer={round.word} />
        {round.clue && (
          <p class="clue">
            Clue: <span lang={round.lang}>{round.clue}</span>
          </p>
        )}
        <p class="misses">
          Misses: <span lang={round.lang}>{misses.join(", ")}</span>
        </p>
      </div>
    </>
  );
}
