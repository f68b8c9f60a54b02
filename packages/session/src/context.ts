import { type Notice, newGame, notice, noticeOf, roundOf } from "@hangman/engine";
import { act, afterMove, type Draft } from "./acting.ts";
import type { Acting, Command, Navigating } from "./commands.ts";
import { Dealer } from "./dealing/dealer.ts";
import { type Feedback, feedbackOn } from "./feedback.ts";
import type { Ports } from "./ports.ts";
import type { Saved } from "./saving.ts";
import { deadlineOf, gameOf, navigate, type Stage } from "./stage.ts";

export interface Context {
  readonly ports: Ports;
  readonly dealer: Dealer;
  /** What is shown. */
  readonly stage: Stage;
  /** The command at work, and what it leads to once that is known. */
  readonly command: Command | null;
  readonly draft: Draft | null;
  /** Commands that came meanwhile. They wait, so that fast typing cannot overtake the journal. */
  readonly queue: readonly Command[];
  readonly feedback: Feedback | null;
  readonly warnings: readonly Notice[];
  /** That saving fails is said once. */
  readonly hasWarnedOfSaving: boolean;
  /** The clock's last tick, in milliseconds since 1970. */
  readonly tickedAt: number;
}

export type SavedStage = Pick<Saved, "lostTo"> & { readonly stage: Stage };

type Change = Partial<Context>;

const MENU: Stage = { kind: "menu", game: newGame() };
const ARROWS = { menu: "menu.opened", howto: "howto.opened", exit: "game.exited" } as const;

export function initialContext(ports: Ports): Context {
  const idle = { command: null, draft: null, queue: [], feedback: null, warnings: [] };
  const dealer = new Dealer(ports);
  return { ports, dealer, stage: MENU, ...idle, hasWarnedOfSaving: false, tickedAt: 0 };
}

export function navigated({ stage }: Context, { type }: Navigating): Change {
  const left = stage.kind === "review" ? stage.openedFrom : stage;
  const next = type === "back" ? left : navigate(stage, ARROWS[type]);
  return { stage: next, feedback: null, warnings: [] };
}

export function stepped({ stage }: Context, to: number): Change {
  if (stage.kind !== "review") return {};
  return {
    stage: { ...stage, index: Math.max(0, Math.min(stage.steps.length - 1, Math.trunc(to))) },
  };
}

/** A draft, a refusal, or neither for a wish that only the solver can grant. */
export function decided({ stage, ports }: Context, command: Acting): Change {
  try {
    return { command, draft: act(stage, command, ports.now()), feedback: null };
  } catch (error) {
    return { command, draft: null, feedback: { kind: "refused", ...noticeOf(error) } };
  }
}

export function millisecondsLeft({ stage, ports }: Context): number | null {
  const deadline = deadlineOf(stage);
  return deadline === null ? null : deadline - ports.now().getTime();
}

export function expired({ stage, ports }: Context): Change {
  return { command: null, draft: afterMove(stage, { type: "time.expired" }, ports.now()) };
}

/** Shows what was saved. A move that another writer overtook goes to the front of the queue. */
export function shown(context: Context, { stage, lostTo }: SavedStage): Change {
  const { command, draft, queue } = context;
  const move = lostTo ? undefined : draft?.move;
  const feedback = move ? feedbackOn(move, roundOf(gameOf(stage))) : null;
  const warnings = [...context.warnings, ...(draft?.warnings ?? [])];
  const change = { stage, draft: null, feedback, warnings };
  if (draft?.failure) return { ...change, ...failed(draft.failure) };
  if (!lostTo || command?.type !== "move") return change;
  if (lostTo === "the same word") return { ...change, queue: [command, ...queue] };
  return { ...change, queue: [], feedback: { kind: "refused", ...notice("moved-on-elsewhere") } };
}

/** The game plays on when saving fails. */
export function shownUnsaved(context: Context, error: unknown): Change {
  const change = shown(context, { stage: context.draft?.stage ?? context.stage });
  if (context.hasWarnedOfSaving) return change;
  const warning = notice("not-saving", { cause: noticeOf(error) });
  return { ...change, warnings: [...(change.warnings ?? []), warning], hasWarnedOfSaving: true };
}

/** Whatever was typed meanwhile was meant for a screen that never came. */
export function failed(cause: Notice): Change {
  return { draft: null, queue: [], feedback: { kind: "failed", ...cause } };
}
