import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { marked, Named } from "../match/names.tsx";
import { replace } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { keepSeat, keptSeats, type Seat } from "./seats.ts";

const MOST_OFFERED = 3;

function returnTo(seat: Seat): void {
  // Of several seats in one room, the address opens the one that was kept last.
  keepSeat(seat);
  replace(`${seat.role}=${seat.code}`);
}

/** The way back for someone who has left a room by the menu, or closed its tab. */
export function Returns({ code }: { readonly code?: string }): VNode {
  const seats = code
    ? keptSeats().filter((seat) => seat.role === "join" && seat.code === code)
    : keptSeats().slice(0, MOST_OFFERED);
  return (
    <>
      {code && seats.length > 0 && <h2>{say("live-who-plays")}</h2>}
      {seats.map((seat) => (
        <Button key={seat.token} look="primary" onClick={() => returnTo(seat)}>
          <Named>
            {say(seat.role === "host" ? "live-return-host" : "live-return-player", {
              code: seat.code,
              name: marked(seat.name ?? ""),
            })}
          </Named>
        </Button>
      ))}
    </>
  );
}
