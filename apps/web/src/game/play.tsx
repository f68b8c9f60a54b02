import { captionOf, say } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import { MENU } from "../navigation.ts";
import { session } from "../platform/session.ts";
import { Bar } from "../ui/page.tsx";
import { LazySpeaker } from "../voice/lazy-speaker.tsx";
import { Board, playClass } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { FullScreen } from "./full-screen.tsx";
import { GiveUp } from "./give-up.tsx";
import { memo } from "./memo.ts";
import { Warnings } from "./notices.tsx";
import { Result } from "./result.tsx";
import { Status } from "./status.tsx";
import type { BoardProps } from "./view-props.ts";

const play = (typed: string): void => session.send({ type: "move", typed });

interface PlayBarProps {
  readonly title: string;
  readonly mayGiveUp: boolean;
  readonly isDaily: boolean;
}

const PlayBar = memo(({ title, mayGiveUp, isDaily }: PlayBarProps) => (
  <Bar title={title} back={MENU}>
    <div>
      <FullScreen />
      {mayGiveUp && <GiveUp isDaily={isDaily} onConfirm={() => play("!")} />}
    </div>
  </Bar>
));

interface PlayProps extends BoardProps {
  /** Takes the place of the round's own caption. */
  readonly caption?: string;
  /** Stands above the picture. */
  readonly banner?: ComponentChildren;
  /** What to offer once the round is over. */
  readonly children: ComponentChildren;
}

/** A round from its first guess to its result. Every kind of round is drawn by this. */
export function Play({ view, caption, banner, children }: PlayProps): VNode {
  const { round, roundId, offers } = view;
  const isOver = round.outcome !== "unfinished";
  return (
    <main class={playClass(round)} key={roundId}>
      <PlayBar
        title={caption ?? (captionOf(view) || say("play-caption"))}
        mayGiveUp={offers.includes("give-up")}
        isDaily={Boolean(view.daily)}
      />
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
          <Controls view={view} play={play}>
            {round.isSpoken && <LazySpeaker session={session} />}
          </Controls>
        )}
      </div>
    </main>
  );
}
