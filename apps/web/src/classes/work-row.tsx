import type { Result, Week, Work } from "@hangman/classroom";
import { countedMistakes, isMissed } from "@hangman/engine";
import { mistakesText, say } from "@hangman/messages";
import { pupilName, weekTitle, wonText, workNote } from "@hangman/messages/classroom";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";

function missedText({ marks }: Result): string {
  const words = marks
    .filter(isMissed)
    .map(({ word, mistakes }) =>
      mistakes ? `${word} (${mistakesText(countedMistakes(mistakes))})` : word,
    );
  return words.length > 0 ? say("class-missed", { words }) : "";
}

interface WorkRowProps {
  readonly week: Week;
  readonly work?: Work;
  readonly onCorrect: (result: Result) => void;
  /** What the row is called: its pupil, or its assignment. */
  readonly children: ComponentChildren;
}

/** Each try of one pupil at one assignment, with the words that were missed and how. */
export function WorkRow({ week, work, onCorrect, children }: WorkRowProps): VNode {
  const { tries = [], best, pupil } = work ?? {};
  return (
    <li class="work">
      <div class="row spread">
        {children}
        <small>{work ? workNote(week, work) : say("class-missing")}</small>
      </div>
      {tries.map((result, at) => {
        const which =
          tries.length > 1 &&
          [
            say("class-try", { number: at + 1 }),
            ...(result === best ? [say("class-best")] : []),
          ].join(", ");
        const named = [pupilName(pupil?.name ?? ""), weekTitle(week), which]
          .filter(Boolean)
          .join(", ");
        return (
          <div key={result.id} class="try small">
            <p class="grow">
              <strong>{wonText(result)}</strong> {which && <small>{which} </small>}
              <span translate={false}>{missedText(result)}</span>
            </p>
            <Button
              look="quiet"
              label={say("class-correct-named", { name: named })}
              onClick={() => onCorrect(result)}
            >
              {say("class-correct")}
            </Button>
          </div>
        );
      })}
    </li>
  );
}
