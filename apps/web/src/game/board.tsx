import type { RoundView } from "@hangman/engine";
import { missesOf } from "@hangman/session";
import type { VNode } from "preact";
import { pictureFor, Scene } from "../pictures/scene.tsx";
import { Tally } from "./tally.tsx";
import { Word } from "./word.tsx";

/** The picture, the word and the misses: a round as it stands, in play and in review. */
export function Board({ round }: { readonly round: RoundView }): VNode {
  const { misses, maxMisses, chancesLeft, lang } = round;
  const picture = pictureFor(round.art);
  const label = `The ${picture} after ${misses} of ${maxMisses} misses`;
  return (
    <>
      <Scene picture={picture} progress={round} label={picture === "none" ? undefined : label} />
      <div class={`puzzle ${round.outcome}`}>
        <Word cells={round.cells} lang={lang} answer={round.word} />
        {round.clue && (
          <p class="clue">
            Clue: <span lang={lang}>{round.clue}</span>
          </p>
        )}
        <Tally
          missed={missesOf(round)}
          chancesLeft={chancesLeft}
          maxMisses={maxMisses}
          lang={lang}
        />
      </div>
    </>
  );
}
