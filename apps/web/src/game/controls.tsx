import { characters, type RoundView } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { useKeys } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Keyboard } from "./keyboard.tsx";

interface ControlsProps {
  readonly round: RoundView;
  /** Takes what the terminal takes: a letter, `=answer`, `?` or `!`. */
  readonly play: (typed: string) => void;
}

export function Controls({ round, play }: ControlsProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const askForAnswer = (): void => dialog.current?.showModal();
  useKeys((key) => {
    // Keys that type nothing have names, such as "Tab" and "F5".
    if (characters(key).length !== 1) return false;
    if (key === "=") askForAnswer();
    else play(key);
    return true;
  });
  return (
    <div class="controls">
      <Keyboard keys={round.keys} lang={round.lang} onPress={play} />
      <div class="tools">
        {(round.hasHiddenClue || round.offersAdvice) && (
          <Button look="quiet" onClick={() => play("?")}>
            <Icon name="hint" />
            {round.hasHiddenClue ? say("controls-clue") : say("controls-advice")}
          </Button>
        )}
        <Button look="quiet" onClick={askForAnswer}>
          <Icon name="pen" />
          {say("controls-answer")}
        </Button>
      </div>
      <Dialog
        handle={dialog}
        title={say("controls-answer-title")}
        confirm={say("controls-answer-confirm")}
        look="primary"
        onConfirm={(form) => play(`=${form.get("answer")}`)}
      >
        <p
          class="pattern"
          aria-hidden="true"
          translate={false}
          dir={round.isRightToLeft ? "rtl" : "ltr"}
        >
          {round.cells.map(({ text }) => text ?? "_")}
        </p>
        <TextField
          label={say("controls-answer-field")}
          name="answer"
          lang={round.lang}
          hint={say("controls-answer-cost")}
        />
      </Dialog>
    </div>
  );
}
