import { InputError, type Notice, notice, RoomReported } from "@hangman/engine";
import { FORMATS, isProblem, type Journal, recordOf, roomLogId, settle } from "@hangman/journal";
import * as v from "valibot";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

async function keep(journal: Journal, { room, report }: View): Promise<void> {
  if (!room?.startedAt || !report) return;
  const { code, mode } = room;
  const startedAt = new Date(room.startedAt);
  const id = roomLogId(code, startedAt);
  const event = v.parse(RoomReported, { ...report, type: "room.reported", code, mode });
  const kept = settle(FORMATS.room, id, await journal.read(id));
  if (isProblem(kept)) throw new InputError(kept.problem);
  if (JSON.stringify(kept.at(-1)?.event) === JSON.stringify(event)) return;
  // If another tab of the host's is first, it has saved the very same record.
  await journal.append(id, [recordOf(event, kept.length, startedAt)]);
}

/** Saves each report that a room's host is shown. What it returns waits for the last of them. */
export function keepRoomReports(
  session: Session,
  journal: Journal,
  warn: (problem: Notice) => void,
): () => Promise<void> {
  let saving = Promise.resolve();
  function look(view: View): void {
    if (!view.report) return;
    saving = saving
      .then(() => keep(journal, view))
      .catch(() => warn(notice("room-report-not-kept")));
  }
  look(session.view());
  session.subscribe(look);
  return () => saving;
}
