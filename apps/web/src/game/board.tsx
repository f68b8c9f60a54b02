import { clueParts, type RoundView } from "@hangman/engine";
import { missesOf, say } from "@hangman/messages";
import type { VNode } from "preact";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import type { Progress } from "../pictures/strokes.tsx";
import { InLanguage } from "../ui/in-language.tsx";
import { memo } from "./memo.ts";
import { Tally } from "./tally.tsx";
import { Word } from "./word.tsx";

type PictureProps = Progress & Pick<RoundView, "art"> & { readonly clue: string };

const Picture = memo(({ art, clue, ...progress }: PictureProps) => {
  const picture = pictureFor(art);
  const { misses, maxMisses } = progress;
  const label =
    picture === "none" ? undefined : say("board-picture", { picture, misses, maxMisses });
  return <Scene picture={picture} progress={progress} label={label} clue={clue} />;
});

export const playClass = ({ noReading }: RoundView): string =>
  noReading ? "play no-reading" : "play";

/** The picture, the word and the misses: a round as it stands, in play and in review. */
export function Board({ round }: { readonly round: RoundView }): VNode {
  const { misses, maxMisses, chancesLeft, lang, art, outcome } = round;
  const { picture, text } = clueParts(round.clue ?? "");
  return (
    <>
      <Picture art={art} clue={picture} misses={misses} maxMisses={maxMisses} outcome={outcome} />
      <div class={`puzzle ${round.outcome}`}>
        <Word round={round} />
        {text && (
          <p class="clue">
            <InLanguage sentence={(clue) => say("clue-given", { clue })} text={text} lang={lang} />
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
