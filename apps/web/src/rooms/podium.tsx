import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { marked, Named } from "../match/names.tsx";
import type { RoomProps } from "./room-props.ts";

const RANKS = [1, 2, 3];
const NAMES_ON_A_STEP = 3;

/** Players with the same score share a step, and it takes a point to stand on one. */
export function Podium({ room }: RoomProps): VNode | null {
  function step(rank: number): VNode[] {
    const sharers = room.players.filter((player) => player.rank === rank && player.score > 0);
    const [first] = sharers;
    if (!first) return [];
    const names = sharers.slice(0, NAMES_ON_A_STEP).map(({ name }) => marked(name));
    return [
      <li key={rank} class={`step-${rank}`}>
        <Named>
          {sharers.length > names.length ? say("live-podium-shared", { names }) : names.join(", ")}
        </Named>{" "}
        <p>
          <strong>{say("live-podium-place", { rank })}</strong>{" "}
          {say("score-alone", { score: first.score })}
        </p>
      </li>,
    ];
  }
  const steps = RANKS.flatMap(step);
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={say("live-podium")}>
      {steps}
    </ol>
  );
}
