import { characters, type MessageId, patternOf, type RoundView } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Offer } from "@hangman/session";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Keyboard } from "./keyboard.tsx";
import { memo } from "./memo.ts";
import { useKeys } from "./use-keys.ts";
import type { BoardProps } from "./view-props.ts";

/** Takes what the terminal takes: a letter, `=answer`, `?` or `!`. */
type Play = (typed: string) => void;

interface DialogProps {
  readonly dialog: RefObject<HTMLDialogElement | null>;
  readonly play: Play;
}

interface ToolsProps extends DialogProps {
  /** The message on the button that asks for help, if there is any to give. */
  readonly help: MessageId | undefined;
  readonly children: ComponentChildren;
}

const Tools = memo(({ dialog, play, help, children }: ToolsProps) => (
  <div class="tools">
    {children}
    {help && (
      <Button look="quiet" onClick={() => play("?")}>
        <Icon name="hint" />
        {say(help)}
      </Button>
    )}
    <Button look="quiet" onClick={() => dialog.current?.showModal()}>
      <Icon name="pen" />
      {say("controls-answer")}
    </Button>
  </div>
));

interface AnswerProps extends DialogProps, Pick<RoundView, "lang" | "isRightToLeft"> {
  readonly pattern: string;
}

const AnswerDialog = memo(({ dialog, play, pattern, lang, isRightToLeft }: AnswerProps) => (
  <Dialog
    handle={dialog}
    title={say("controls-answer-title")}
    confirm={say("controls-answer-confirm")}
    look="primary"
    onConfirm={(form) => play(`=${form.get("answer")}`)}
  >
    <p class="pattern" aria-hidden="true" translate={false} dir={isRightToLeft ? "rtl" : "ltr"}>
      {pattern}
    </p>
    <TextField
      label={say("controls-answer-field")}
      name="answer"
      lang={lang}
      hint={say("controls-answer-cost")}
    />
  </Dialog>
));

const HELP: Partial<Record<Offer, MessageId>> = {
  clue: "controls-clue",
  advice: "controls-advice",
  "next-letter": "controls-next-letter",
};

interface ControlsProps extends BoardProps {
  readonly play: Play;
  /** The button that says the word, where this device does. */
  readonly children?: ComponentChildren;
}

export function Controls({ view: { round, offers, daily }, play, children }: ControlsProps): VNode {
  const { keys, lang, isRightToLeft, noReading } = round;
  const dialog = useRef<HTMLDialogElement>(null);
  const isOnShow = offers.includes("cover");
  useKeys((pressed) => {
    const key = isOnShow && pressed === "Enter" ? " " : pressed;
    // Keys that type nothing have names, such as "Tab" and "F5".
    if (characters(key).length !== 1 || (key === "+" && round.isSpoken)) return false;
    // There `GiveUp` takes it, and asks first.
    if (key === "!" && daily) return false;
    if (key === "=" && !isOnShow) dialog.current?.showModal();
    else play(key);
    return true;
  });
  const help = offers.map((offer) => HELP[offer]).find(Boolean);
  return (
    <div class={isOnShow ? "controls on-show" : "controls"}>
      {isOnShow && (
        <Button look="primary" onClick={() => play("")}>
          <Icon name="cover" />
          {say("controls-cover")}
        </Button>
      )}
      <Keyboard keys={keys} lang={lang} isPlain={noReading} onPress={play} />
      <Tools {...{ dialog, play, help, children }} />
      <AnswerDialog {...{ dialog, play, lang, isRightToLeft }} pattern={patternOf(round)} />
    </div>
  );
}
