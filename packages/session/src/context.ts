import { type Notice, notice, noticeOf, roundOf } from "@hangman/engine";
import * as v from "valibot";
import { act, afterMove } from "./acting.ts";
import { clockEvent, millisecondsLeft } from "./clock.ts";
import { type Command, Navigating } from "./commands.ts";
import { Dealer } from "./dealing/dealer.ts";
import { type Feedback, feedbackOn } from "./feedback.ts";
import { type Draft, moved } from "./flow/facts.ts";
import { type Course, follow, learn, newFlow, screenOf, whyNotOffered } from "./flow/follow.ts";
import type { Flow } from "./flow/machine.ts";
import { advanced, gameOf, type Play } from "./flow/play.ts";
import type { Answer } from "./opening/opener.ts";
import type { Ports } from "./ports.ts";
import { type Saved, save } from "./saving.ts";

export interface Context {
  readonly ports: Ports;
  readonly dealer: Dealer;
  /** What is shown. */
  readonly flow: Flow;
  /** Where the command at work leads, and what it comes to once that is known. */
  readonly course: Course | null;
  readonly draft: Draft | null;
  /** Commands that came meanwhile. They wait, so that fast typing cannot overtake the journal. */
  readonly queue: readonly Command[];
  readonly feedback: Feedback | null;
  readonly warnings: readonly Notice[];
  readonly answer: Answer | null;
  /** That saving fails is said once. */
  readonly hasWarnedOfSaving: boolean;
  /** So is that the device has no voice. */
  readonly hasToldOfSilence: boolean;
  /** The clock's last tick, in milliseconds since 1970. */
  readonly tickedAt: number;
  /** The app is showing the view to somebody. */
  readonly isWatched: boolean;
}

type Change = Partial<Context>;

const refused = (cause: Notice): Feedback => ({ kind: "refused", ...cause });

export function initialContext(ports: Ports): Context {
  const idle = { course: null, draft: null, queue: [], feedback: null, warnings: [], answer: null };
  const dealer = new Dealer(ports);
  const untold = { hasWarnedOfSaving: false, hasToldOfSilence: false };
  return { ports, dealer, flow: newFlow(), ...idle, ...untold, tickedAt: 0, isWatched: true };
}

/** For work that the flow asks for only while something is in play. */
export const playIn = ({ flow }: Context): Play => flow.context.play as Play;

/** Stops or starts the word's clock. Null where it is as it should be. */
function clockDraft({ flow: { context }, ports }: Context, isInSight: boolean): Draft | null {
  const [{ play }, time] = [context, ports.now()];
  const event = clockEvent(play, isInSight, time.getTime());
  return play && event && moved(advanced(play, event, time));
}

export function clockPutRight(context: Context): Draft | null {
  return clockDraft(context, context.isWatched && screenOf(context.flow) === "playing");
}

/** Puts a command to the flow. One that needs no work, or is refused, ends here with no course. */
export function decided(context: Context, command: Command): Change {
  const { flow, ports } = context;
  const course = follow(flow, command);
  const done = { course: null, draft: null };
  if (!course) {
    const reason = whyNotOffered(flow, command);
    return reason ? { ...done, feedback: refused(reason) } : done;
  }
  if (course.opening) return { course, draft: null, feedback: null, warnings: [] };
  if (!course.acting) {
    const hasLeft = v.is(Navigating, command);
    const draft = hasLeft && clockDraft(context, false);
    if (draft) return { course, draft, feedback: null, warnings: [] };
    return { ...done, flow: course.flow, feedback: null, ...(hasLeft && { warnings: [] }) };
  }
  try {
    return { course, draft: act(flow.context, course.acting, ports.now()), feedback: null };
  } catch (error) {
    return { ...done, feedback: refused(noticeOf(error)) };
  }
}

export const timeLeft = ({ flow, ports }: Context): number | null =>
  millisecondsLeft(flow, ports.now());

export function expired(context: Context): Change {
  const draft = afterMove(playIn(context), { type: "time.expired" }, context.ports.now());
  return { course: null, draft };
}

/** Null where the draft has nothing to save. */
export async function saveDraft({ ports, flow, draft }: Context): Promise<Saved | null> {
  const play = draft?.fact?.shown.play;
  if (!play || draft.isSaved) return null;
  return save(ports.journal, flow.context.play?.log ?? null, play.log);
}

function answerOn(flow: Flow, { now }: Ports): Answer | null {
  const { play, review } = flow.context;
  const game = gameOf(play);
  const played = game.context.round && roundOf(game);
  const round = flow.matches("review") ? review?.steps.at(-1)?.round : played;
  return round?.word ? { word: round.word, shownAt: now().getTime() } : null;
}

/** Shows what was saved. A move that another writer overtook goes to the front of the queue. */
export function shown(context: Context, saved: Saved | null): Change {
  const { course, draft, queue } = context;
  const warnings = [...context.warnings, ...(draft?.warnings ?? [])];
  if (!draft?.fact) return { ...(draft?.failure && failed(draft.failure)), warnings };
  const { type, shown } = draft.fact;
  const kept = saved ? { ...shown, play: { ...shown.play, log: saved.log } as Play } : shown;
  const flow = learn(course?.flow ?? context.flow, { type, shown: kept });
  const move = saved?.lostTo ? undefined : draft.move;
  const isSilence = move?.type === "voice.failed";
  const isNews = move && !(isSilence && context.hasToldOfSilence);
  const feedback = isNews ? feedbackOn(move, roundOf(gameOf(flow.context.play))) : null;
  const hasToldOfSilence = context.hasToldOfSilence || isSilence;
  const answer = answerOn(flow, context.ports) ?? context.answer;
  const change = { flow, answer, draft: null, feedback, warnings, hasToldOfSilence };
  if (!saved?.lostTo || course?.acting?.type !== "move") return change;
  if (saved.lostTo === "the same word") return { ...change, queue: [course.acting, ...queue] };
  return { ...change, queue: [], feedback: refused(notice("moved-on-elsewhere")) };
}

/** The game plays on when saving fails. */
export function shownUnsaved(context: Context, error: unknown): Change {
  const change = shown(context, null);
  const cause = noticeOf(error);
  // Erasing ends the saving of one game only, so it is told in each, and hides no later fault.
  const isErased = cause.code === "log-erased";
  const isTold = isErased
    ? context.warnings.some(({ code }) => code === "not-saving")
    : context.hasWarnedOfSaving;
  if (isTold) return change;
  const warnings = [...(change.warnings ?? []), notice("not-saving", { cause })];
  return { ...change, warnings, hasWarnedOfSaving: context.hasWarnedOfSaving || !isErased };
}

/** Whatever was typed meanwhile was meant for a screen that never came. */
export function failed(cause: Notice): Change {
  return { draft: null, queue: [], feedback: { kind: "failed", ...cause } };
}
