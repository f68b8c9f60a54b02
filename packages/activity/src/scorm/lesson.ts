import { fingerprint, type MatchEvent, type MatchStarted, type MatchView } from "@hangman/engine";
import {
  FORMATS,
  isProblem,
  type JournalRecord,
  type MatchLog,
  memoryJournal,
  openLog,
  readLog,
  recordOf,
} from "@hangman/journal";
import { createSession, DEFAULT_SETTINGS, type Ports, perform } from "@hangman/session";
import { Platform, type ScormApi } from "./platform.ts";
import { byWord, readProgress, writeProgress } from "./progress.ts";
import { interaction, playerName, scoreOf, timespan } from "./values.ts";

const FINISHED = ["completed", "passed", "failed"];

/** One pupil's marked try at an activity, in a learning platform. */
export interface Lesson {
  /** The match in the journal that is marked. Any other is practice. */
  readonly id: string;
  /** False once the platform has refused a call, or if there is none. */
  isRecorded(): boolean;
  /** Commits that match as it stands. */
  report(match: MatchView): Promise<void>;
  finish(): void;
}

/** The same seed deals the same deck on every device, so the platform need not keep it. */
async function deal(ports: Ports, code: string, name: string, seed: string): Promise<MatchStarted> {
  const journal = memoryJournal();
  const settings = { ...DEFAULT_SETTINGS, seed };
  const session = createSession({ ...ports, journal, settings: () => settings });
  await perform(session, { type: "challenge", code, players: [name] });
  // A match is saved with its first word.
  const { id } = await perform(session, { type: "next" });
  session.stop();
  return (await readLog(journal, FORMATS.match, id ?? "")).state.context.rules;
}

function restored(id: string, started: MatchStarted, played: MatchEvent[], now: Date): MatchLog {
  const records = [started, ...played].map((event, seq) => recordOf(event, seq, now));
  const log = openLog(FORMATS.match, id, records);
  return isProblem(log) ? restored(id, started, [], now) : log;
}

/** Puts the pupil's match in the journal, as the platform last had it. */
export async function openLesson(
  api: ScormApi | null,
  code: string,
  ports: Ports,
): Promise<Lesson> {
  const found = api && new Platform(api);
  found?.start();
  const read = (name: string): string => (!found || found.hasRefused ? "" : found.get(name));
  const [learner, name] = [read("core.student_id"), read("core.student_name")];
  const [status, mark] = [read("core.lesson_status"), Number(read("core.score.raw")) || 0];
  const progress = read("suspend_data");
  // Writing without knowing what is there could lower a mark.
  const platform = found?.hasRefused ? null : found;

  const opened = ports.now();
  const seed = learner || String(ports.random());
  const id = `match-${fingerprint(seed + code)}`;
  const started = await deal(ports, code, playerName(name), seed);
  const log = restored(id, started, readProgress(started, progress), opened);
  await ports.journal.append(id, log.records);
  let reportedWords = log.state.context.results.length;
  let reported = "";

  const timeSpent = (): string => timespan(ports.now().getTime() - opened.getTime());
  // Without `suspend`, some platforms begin a new attempt whenever the lesson is opened.
  platform?.set({ "core.exit": "suspend" });
  // Moodle would call a lesson that was only looked at completed.
  if (!FINISHED.includes(status)) platform?.set({ "core.lesson_status": "incomplete" });
  platform?.commit();

  async function report(match: MatchView): Promise<void> {
    const records = (await ports.journal.read(id, 1)) as JournalRecord<MatchEvent>[];
    const standing = `${records.length} ${match.results.length} ${match.finished}`;
    if (!platform || standing === reported) return;
    reported = standing;
    const events = records.map(({ event }) => event);
    const [, ...words] = byWord(events);
    for (const result of match.results.slice(reportedWords)) {
      // Interactions cannot be read back, and a platform may count them afresh in each visit.
      const index = Number(platform.get("interactions._count"));
      platform.set(interaction(index, result, words[reportedWords++] ?? []));
    }
    if (match.results.length > 0 || match.finished) {
      const score = Math.max(mark, scoreOf(match));
      platform.set({ "core.score.min": 0, "core.score.max": 100, "core.score.raw": score });
    }
    if (match.finished && !FINISHED.includes(status)) {
      platform.set({ "core.lesson_status": "completed" });
    }
    platform.set({
      suspend_data: writeProgress(started, events, match.results),
      "core.session_time": timeSpent(),
    });
    platform.commit();
  }

  function finish(): void {
    platform?.set({ "core.session_time": timeSpent() });
    platform?.finish();
  }

  return { id, isRecorded: () => platform?.hasRefused === false, report, finish };
}
