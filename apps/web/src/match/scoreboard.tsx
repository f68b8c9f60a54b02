import type { MatchView, Standing } from "@hangman/engine";
import { playerName, scoreText } from "@hangman/messages";
import type { VNode } from "preact";
import { Name, Named, withMarkedNames } from "./names.tsx";
import "./scoreboard.css";

/** A tile for each team. A screen reader gets the same as one sentence. */
export function Scoreboard({ match }: { readonly match: MatchView }): VNode {
  const { players, turn } = match;
  const sentence = <Named>{scoreText(withMarkedNames(match))}</Named>;
  function classOf({ seat, played, won }: Standing): string | undefined {
    if (match.isKnockout && played > won) return "out";
    return seat === turn ? "to-guess" : undefined;
  }
  if (players.length === 1) return <span class="score">{sentence}</span>;
  return (
    <>
      <span class="unseen">{sentence}</span>
      <ol class="scoreboard" aria-hidden="true">
        {players.map((player) => (
          <li key={player.seat} class={classOf(player)}>
            <Name name={playerName(player)} />
            <b>{player.score}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
