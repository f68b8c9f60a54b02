import type { Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { RoomSession } from "@hangman/rooms";
import { keepRoomReports } from "@hangman/session";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { journal } from "../platform/journals.ts";
import { Link } from "../ui/link.tsx";
import { Problem, ProblemPage } from "../ui/page.tsx";
import { endsSeat } from "./connection.ts";
import { News } from "./news.tsx";
import { NextGame } from "./next-game.tsx";
import { OwnBoard } from "./own-board.tsx";
import { Projector } from "./projector.tsx";
import type { RoomProps } from "./room-props.ts";
import { forgetSeat, type Seat, standUp } from "./seats.ts";
import { SetWord } from "./set-word.tsx";
import { Waiting } from "./waiting.tsx";
import { useWakeLock } from "./wake-lock.ts";

interface SittingProps {
  readonly session: RoomSession;
  readonly seat: Seat;
  /** Whether the browser has stored the seat. */
  readonly isKept: boolean;
}

function screenFor({ view, room }: RoomProps): (props: RoomProps) => VNode | null {
  if (view.screen === "setting") return SetWord;
  if (room.state === "playing" && !room.isWatching) return OwnBoard;
  return room.isHost ? Projector : Waiting;
}

/** Draws whatever a seat's session shows, until the page is left. */
export function Room({ session, seat, isKept }: SittingProps): VNode {
  const [view, setView] = useState(session.view);
  const [isChoosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState<Notice>();
  useWakeLock();
  useLayoutEffect(() => {
    keepRoomReports(session, journal, setProblem);
    session.subscribe(setView);
    setView(session.view());
    return () => {
      session.stop();
      standUp(seat);
    };
  }, [session]);
  const { room, feedback } = view;
  const farewell = room?.connection === "ended" ? feedback : null;
  useLayoutEffect(() => {
    if (farewell && endsSeat(farewell)) forgetSeat(seat);
  }, [farewell]);

  // A player may still look at the podium of a room that has been closed.
  if (!room || (farewell && (room.isHost || room.state !== "closed"))) {
    const title = say("room-title", { code: seat.code });
    return (
      <ProblemPage title={title} problem={say(farewell ?? "room-gone")}>
        <Link to={seat.role} class="button">
          {say(seat.role === "host" ? "live-host" : "live-join-another")}
        </Link>
      </ProblemPage>
    );
  }
  const props = {
    view,
    room,
    session,
    send: session.send,
    token: seat.token,
    choose: () => setChoosing(true),
  };
  const Screen = screenFor(props);
  return (
    <>
      <News view={view} room={room} isKept={isKept} />
      <Problem>{problem && say(problem)}</Problem>
      {isChoosing ? (
        <NextGame session={session} code={room.code} onDone={() => setChoosing(false)} />
      ) : (
        <Screen key={`${room.state} ${room.serial}`} {...props} />
      )}
    </>
  );
}
