import { clueParts, type RoundView } from "@hangman/engine";
import { roomLogId } from "@hangman/journal";
import { say } from "@hangman/messages";
import { joinLink } from "@hangman/rooms";
import type { VNode } from "preact";
import { AddRoomToClass } from "../classes/add-room.tsx";
import { Board } from "../game/board.tsx";
import { Confetti } from "../game/confetti.tsx";
import { FullScreen } from "../game/full-screen.tsx";
import { Refusal } from "../game/notices.tsx";
import { Word } from "../game/word.tsx";
import { Clock } from "../match/clock.tsx";
import { Named } from "../match/names.tsx";
import { ClassTables, DownloadReport } from "../match/report-table.tsx";
import { MENU } from "../navigation.ts";
import { CluePicture } from "../pictures/clue-picture.tsx";
import { Copy } from "../ui/copy.tsx";
import { capitalised } from "../ui/options.ts";
import { Bar } from "../ui/page.tsx";
import { HostTools } from "./host-tools.tsx";
import { JoinLine, Lobby } from "./lobby.tsx";
import { Outcome } from "./outcome.tsx";
import { Progress, Standings } from "./players.tsx";
import { Podium } from "./podium.tsx";
import type { RoomProps } from "./room-props.ts";
import { serverSite } from "./seats.ts";
import { captionFor, statusOf } from "./texts.ts";

function Category({ round: { category } }: { readonly round: RoundView }): VNode | null {
  return category ? <span class="category">{capitalised(category)}</span> : null;
}

function Race(props: RoomProps): VNode {
  const { view, room } = props;
  const { round, match } = view;
  const clue = clueParts(round?.clue ?? "");
  const boards = room.progress?.flatMap(({ board }) => board ?? []) ?? [];
  const count = boards.filter(({ outcome }) => outcome !== "unfinished").length;
  return (
    <>
      <div class="headline">
        <div class="facts">
          <p aria-live="polite">{say("live-finished-count", { count, total: boards.length })}</p>
          <p>{round && <Category round={round} />}</p>
        </div>
        {round && (
          <div class="puzzle">
            {clue.picture && <CluePicture picture={clue.picture} />}
            <Word round={round} />
            {clue.text && (
              <p lang={round.lang} translate={false}>
                {clue.text}
              </p>
            )}
          </div>
        )}
        <p>{match && <Clock view={view} match={match} />}</p>
      </div>
      <Progress {...props} />
    </>
  );
}

function SharedBoard(props: RoomProps): VNode {
  const { view, room } = props;
  const { round, match } = view;
  return (
    <>
      <p class="scoreline">
        {round && <Category round={round} />}
        {room.turn !== null && (
          <span class="turn">
            <Named>{statusOf(room)}</Named>
          </span>
        )}
        {match && <Clock view={view} match={match} />}
      </p>
      <div class="shared-board">{round && <Board round={round} />}</div>
      <Progress {...props} />
    </>
  );
}

function Stage(props: RoomProps): VNode {
  const { view, room } = props;
  switch (room.state) {
    case "lobby":
      return <Lobby {...props} />;
    case "playing":
      return room.mode === "together" || room.watched ? (
        <SharedBoard {...props} />
      ) : (
        <Race {...props} />
      );
    case "setting":
      return (
        <>
          <p class="word-was">
            <Named>{statusOf(room)}</Named>
          </p>
          <Standings {...props} />
        </>
      );
    default:
      return (
        <>
          <Outcome {...props} />
          {room.state === "between" && room.advance && !room.pause && (
            <p class="centred">{statusOf(room)}</p>
          )}
          {view.screen === "report" && <Confetti />}
          {view.screen === "report" && <Podium {...props} />}
          <Standings {...props} />
        </>
      );
  }
}

/** The host's screen, to be read from the back of a room. The report lies below it. */
export function Projector(props: RoomProps): VNode {
  const { view, room } = props;
  const { report } = view;
  const { code, state } = room;
  return (
    <main>
      <div class={`projector in-${state}`}>
        <Bar title={captionFor(room)} back={MENU}>
          {state !== "lobby" && <JoinLine {...props} />}
        </Bar>
        <Stage {...props} />
        <Refusal view={view} />
        <HostTools {...props}>
          {state === "lobby" && (
            <Copy action={say("send-copy")} text={joinLink(serverSite(), room)} />
          )}
          {report && <DownloadReport report={report} />}
          <FullScreen />
        </HostTools>
      </div>
      {report && (
        <div class="page">
          {room.startedAt && (
            <AddRoomToClass
              id={roomLogId(code, new Date(room.startedAt))}
              report={report}
              mode={room.mode}
            />
          )}
          <ClassTables report={report} />
        </div>
      )}
    </main>
  );
}
