import { captionOf, say } from "@hangman/messages";
import { viewWhen } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { MENU } from "../navigation.ts";
import { session } from "../platform/session.ts";
import { Bar } from "../ui/page.tsx";
import { Board } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { GiveUp } from "./give-up.tsx";
import { Warnings } from "./notices.tsx";
import { Result } from "./result.tsx";
import { Status } from "./status.tsx";
import type { ViewProps } from "./view-props.ts";

async function play(typed: string): Promise<void> {
  // On a slow phone, a stroke that is still being drawn would hold up the answer to this key.
  // It is finished with that answer and not now, which would cost a frame of its own.
  const drawing = document.getAnimations();
  for (const animation of drawing) animation.pause();
  session.send({ type: "move", typed });
  await viewWhen(session, ({ waitingFor }) => waitingFor !== "journal");
  for (const animation of drawing) animation.finish();
}

interface PlayProps extends ViewProps {
  /** Takes the place of the round's own caption. */
  readonly caption?: string;
  /** Stands above the picture. */
  readonly banner?: ComponentChildren;
  /** What to offer once the round is over. */
  readonly children: ComponentChildren;
}

/** A round from its first guess to its result. Every kind of round is drawn by this. */
export function Play({ view, caption, banner, children }: PlayProps): VNode | null {
  const { round, roundId } = view;
  if (!round) return null;
  const isOver = round.outcome !== "unfinished";
  return (
    <main class="play" key={roundId}>
      <Bar title={caption ?? (captionOf(view) || say("play-caption"))} back={MENU}>
        {!isOver && <GiveUp isDaily={Boolean(view.daily)} onConfirm={() => play("!")} />}
      </Bar>
      <div class="banner">
        <Warnings view={view} />
        {banner}
      </div>
      <Board round={round} />
      <div class="hand">
        <Status view={view} round={round} />
        {isOver ? (
          <Result view={view} round={round}>
            {children}
          </Result>
        ) : (
          <Controls round={round} play={play} />
        )}
      </div>
    </main>
  );
}
