import type { PlayerProgress } from "@hangman/engine";
import { progressText, say } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import { Name } from "../match/names.tsx";
import type { RoomProps } from "./room-props.ts";

/** As many as a projector shows in large type. */
const CLASS_SIZE = 40;
const FEW = 12;
const LEADERS = 5;

interface RosterProps {
  readonly label: string;
  readonly count: number;
  readonly children: ComponentChildren;
}

function Roster({ label, count, children }: RosterProps): VNode {
  const size = count > CLASS_SIZE ? "crowd" : count > FEW ? "class" : "few";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class={`roster ${size}`} aria-label={label} tabIndex={0}>
      {children}
    </ol>
  );
}

/** Who is here and how far they are, without any of their letters. */
export function Progress({ view: { round }, room }: RoomProps): VNode {
  const players = room.progress ?? [];
  const letters = round?.cells.filter(({ isLetter }) => isLetter).length ?? 1;
  function tile(player: PlayerProgress): VNode {
    const { name, board, isAway } = player;
    // Whoever has lost the word looks like those who have won it.
    const done =
      board && board.outcome !== "unfinished" && ({ ...board, outcome: "lost" } as const);
    const marks = [done && "done", isAway && "away", name === room.turn && "has-turn"];
    return (
      <li
        key={name}
        class={marks.filter(Boolean).join(" ")}
        style={{ "--found": (board?.found ?? 0) / letters }}
      >
        <Name name={name} /> <small>{progressText({ ...player, board: done || board })}</small>
      </li>
    );
  }
  return (
    <Roster label={say("live-players")} count={players.length}>
      {players.map(tile)}
    </Roster>
  );
}

/** The host's screen is the class's, so it has only the leaders. */
export function Standings({ room }: RoomProps): VNode {
  const isLeader = (player: (typeof room.players)[number], place: number): boolean =>
    player.name === room.name || (place < LEADERS && player.score > 0);
  const shown = room.isHost ? room.players.filter(isLeader) : room.players;
  return (
    <Roster label={say("finish-standings")} count={shown.length}>
      {shown.map(({ name, rank, score }) => (
        <li key={name} class="standing" aria-current={name === room.name || undefined}>
          <span class="rank">{rank}.</span> <Name name={name} /> <span>{score}</span>
        </li>
      ))}
    </Roster>
  );
}
