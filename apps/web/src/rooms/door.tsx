import type { Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Greeting, parseJoinLink, type RoomSession } from "@hangman/rooms";
import type { Session } from "@hangman/session";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MENU, replace, writeAddress } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { problemOf } from "../ui/hooks.ts";
import { Page, Problem, ProblemPage } from "../ui/page.tsx";
import { endsSeat, enter, mayPass, pause } from "./connection.ts";
import { offersRooms } from "./offer.ts";
import { Room } from "./room.tsx";
import { forgetSeat, keepAside, keepSeat, keptSeats, type Seat, seatsInUse } from "./seats.ts";
import "./rooms.css";

export interface EntryProps {
  /** From the address, or empty. */
  readonly code: string;
  /** Throws an InputError that says why there is no seat. */
  readonly sitDown: (greeting: Greeting) => Promise<void>;
}

interface DoorProps {
  readonly page: Seat["role"];
  readonly title: string;
  readonly argument: string;
  /** The form for someone who has no seat yet. */
  readonly Entry: ComponentType<EntryProps>;
}

interface Sitting {
  readonly session: RoomSession;
  readonly seat: Seat;
  readonly isKept: boolean;
}

/** The host's link brings its seat along. A player is not taken for whoever had this device last. */
function seatAt(role: Seat["role"], code: string, token?: string): Seat | undefined {
  if (token && role === "host") return { role, code, token };
  const seats = role === "host" ? keptSeats() : seatsInUse();
  return seats.find((seat) => seat.role === role && seat.code === code);
}

/** Returns to the seat that this browser has in the address's room, or else asks for one. */
function OpenDoor({ page: role, title, argument, Entry }: DoorProps): VNode {
  const { code, token } = parseJoinLink(argument);
  const { pass } = parseJoinLink(location.href);
  const [kept] = useState(() => seatAt(role, code, token));
  const [isAsking, setAsking] = useState(false);
  const waiting = useRef<Session | undefined>(undefined);
  const [sitting, setSitting] = useState<Sitting>();
  const [problem, setProblem] = useState<Notice>();
  const hasLeft = useRef(false);

  async function sitDown(greeting: Greeting): Promise<void> {
    const [session, room] = await enter({ pass, ...greeting }, (asking) => {
      waiting.current = asking;
      // The host's answer is for this token, also if the page is reloaded meanwhile.
      if ("code" in greeting) keepAside({ role, ...greeting });
      if (hasLeft.current) asking.stop();
      setAsking(true);
    }).finally(() => setAsking(false));
    const seat = { role, code: room.code, token: greeting.token, name: room.name ?? undefined };
    const isKept = keepSeat(seat);
    if (hasLeft.current) return session.stop();
    writeAddress(`${role}=${room.code}`, "in place");
    setSitting({ session, seat, isKept });
  }

  function comeBack(seat: Seat): void {
    if (hasLeft.current) return;
    sitDown({ token: seat.token, code }).catch((error) => {
      const reason = problemOf(error);
      setProblem(reason);
      if (mayPass(reason)) pause(() => comeBack(seat));
      if (endsSeat(reason)) forgetSeat(seat);
    });
  }

  useLayoutEffect(() => {
    if (kept) comeBack(kept);
    return () => {
      hasLeft.current = true;
      waiting.current?.stop();
    };
  }, []);

  if (sitting) return <Room {...sitting} />;
  const isReturning = kept && !(problem && endsSeat(problem));
  return (
    <Page title={title} back={kept && MENU}>
      <Problem>{problem && say(problem)}</Problem>
      {isAsking && (
        <>
          <p class="card centred" role="status">
            {say("room-asked")}
          </p>
          <Button onClick={() => replace(`${role}=${code}`)}>{say("dialog-cancel")}</Button>
        </>
      )}
      {!isReturning && (
        <div class="entry" hidden={isAsking}>
          <Entry code={code} sitDown={sitDown} />
        </div>
      )}
      {isReturning && (!problem || mayPass(problem)) && (
        <p class="waiting">{say("live-connecting")}</p>
      )}
    </Page>
  );
}

export function Door(props: DoorProps): VNode {
  if (offersRooms()) return <OpenDoor {...props} />;
  return <ProblemPage title={props.title} problem={say("live-needs-server")} />;
}
