import { say, verdictOn } from "@hangman/messages";
import type { VNode } from "preact";
import { currentSettings } from "../platform/settings.ts";
import { InLanguage } from "../ui/in-language.tsx";
import type { RoomProps } from "./room-props.ts";
import { ownPlace, wordWas } from "./texts.ts";

/** The word that is over for all, and what it brought this seat. */
export function Outcome({ view: { round, screen }, room }: RoomProps): VNode {
  const { points, isWatching } = room;
  const outcome = round && !isWatching && round.outcome !== "unfinished" && round.outcome;
  const own = [
    outcome && round.timedOut && say("time-up"),
    // Above the podium, it would be taken for the result of the match.
    outcome && screen !== "report" && verdictOn(round, currentSettings().picture),
    points !== null && say("points-scored", { points }),
  ].filter(Boolean);
  return (
    <div class="room-outcome">
      {round?.word && (
        <p class="word-was" translate={false}>
          <InLanguage sentence={wordWas} text={round.word} lang={round.lang} />
        </p>
      )}
      {round?.word && round.clue && (
        <p class="clue-was" lang={round.lang} dir="auto" translate={false}>
          {round.clue}
        </p>
      )}
      {own.length > 0 && <p>{own.join(" ")}</p>}
      {room.name !== null && <p>{ownPlace(room)}</p>}
    </div>
  );
}
