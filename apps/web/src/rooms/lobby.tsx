import { say } from "@hangman/messages";
import { joinLink } from "@hangman/rooms";
import type { VNode } from "preact";
import { QrCode } from "../ui/qr-code.tsx";
import { isOnThisComputer } from "../ui/this-computer.ts";
import { Progress } from "./players.tsx";
import type { RoomProps } from "./room-props.ts";
import { serverSite } from "./seats.ts";

/** As little as one has to type. A browser tries plain HTTP by itself, and a proxy may need the slash. */
function shortAddress(): string {
  const { host, pathname, protocol, href } = new URL(serverSite());
  if (protocol === "https:") return href;
  return pathname === "/" ? host : host + pathname;
}

/** The code is in the host's view on every screen. */
export function JoinLine({ room: { code, isLocked } }: RoomProps): VNode {
  const locked = `${say("room-title", { code })} · ${say("room-is-locked")}`;
  return (
    <p class="latecomers">
      {isLocked ? locked : say("live-join-short", { address: shortAddress(), code })}
    </p>
  );
}

export function Lobby(props: RoomProps): VNode {
  const { code, mode, isLocked, players } = props.room;
  return (
    <>
      <section class="invitation">
        <div>
          <p>{say(isLocked ? "room-is-locked" : "live-go-to")}</p>
          <p class="address" translate={false}>
            {shortAddress()}
          </p>
          <p class="room-code" translate={false}>
            {code}
          </p>
        </div>
        <QrCode link={joinLink(serverSite(), props.room)} />
      </section>
      {isOnThisComputer() && <small class="doubt">{say("live-only-here")}</small>}
      <p class="centred">
        {say("room-mode", { mode })}{" "}
        <span aria-live="polite">{say("live-player-count", { count: players.length })}</span>
      </p>
      <Progress {...props} />
    </>
  );
}
