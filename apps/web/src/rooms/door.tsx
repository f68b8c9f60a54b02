import type { Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Greeting, tidyCode } from "@hangman/rooms";
import type { Session } from "@hangman/session";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MENU, writeAddress } from "../navigation.ts";
import { problemOf } from "../ui/hooks.ts";
import { Page, Problem, ProblemPage } from "../ui/page.tsx";
import { endsSeat, enter, mayPass, pause } from "./connection.ts";
import { offersRooms } from "./offer.ts";
import { Room } from "./room.tsx";
import { forgetSeat, keepSeat, keptSeats, type Seat } from "./seats.ts";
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
  readonly session: Session;
  readonly seat: Seat;
  readonly isKept: boolean;
}

/** Returns to the seat that this browser has in the address's room, or else asks for one. */
function OpenDoor({ page: role, title, argument, Entry }: DoorProps): VNode {
  const code = tidyCode(argument);
  const [kept] = useState(() =>
    keptSeats().find((seat) => seat.role === role && seat.code === code),
  );
  const [sitting, setSitting] = useState<Sitting>();
  const [problem, setProblem] = useState<Notice>();
  const hasLeft = useRef(false);

  async function sitDown(greeting: Greeting): Promise<void> {
    const [session, room] = await enter(greeting);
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
    };
  }, []);

  if (sitting) return <Room {...sitting} />;
  const isReturning = kept && !(problem && endsSeat(problem));
  return (
    <Page title={title} back={kept && MENU}>
      <Problem>{problem && say(problem)}</Problem>
      {!isReturning && <Entry code={code} sitDown={sitDown} />}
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
