import { say } from "@hangman/messages";
import type { Session } from "@hangman/session";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useKeys } from "../game/use-keys.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { hush, sayAloud, useHasVoice } from "./synthesis.ts";

export interface SpeakerProps {
  readonly session: Session;
  /** Stands in the button's place where there is no voice. */
  readonly children?: VNode;
}

/** Says the word in play as it appears, and again on its button. Each word needs a new one. */
export function Speaker({ session, children }: SpeakerProps): VNode | undefined {
  const { round, roundId } = session.view();
  const hasVoice = useHasVoice(round?.lang ?? "en");
  function giveUp(): void {
    if (session.view().roundId === roundId) session.send({ type: "unheard" });
  }
  function speak(): void {
    const speech = session.speech();
    if (speech) sayAloud(speech, giveUp);
  }
  useEffect(() => {
    if (hasVoice !== undefined) speak();
    return hush;
  }, [hasVoice]);
  useKeys((key) => {
    if (key === "+") speak();
    return key === "+";
  });
  if (hasVoice === false) return children;
  return (
    <Button onClick={speak} isIdle={!hasVoice}>
      <Icon name="sound" />
      {say("controls-hear")}
    </Button>
  );
}
