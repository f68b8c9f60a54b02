import {
  type Game,
  InputError,
  type Navigation,
  newGame,
  type RoundEvent,
  type RoundView,
  type Setup,
  step,
  type View,
  viewOf,
  whyRefused,
} from "@hangman/engine";
import {
  describeProblem,
  FORMAT_VERSION,
  isProblem,
  isRoundId,
  type JournalRecord,
  newRoundId,
  openRound,
  sameRecord,
} from "@hangman/journal";
import { decide } from "./decide.ts";
import { type Feedback, feedbackOnMove, feedbackOnRefusal } from "./feedback.ts";
import type { Ports } from "./ports.ts";
import { Recorder } from "./recorder.ts";

/** A round that is ready to start. */
export interface Deal {
  readonly setup: Setup;
  /** A fixed id makes it one try only: starting it again goes on with the saved round. */
  readonly id?: string;
  /** The solver's words for this run, where they are too many to save with the round. */
  readonly rivals?: readonly string[];
}

/** The one middle layer: what is typed becomes an event, is saved, and only then is shown. */
export class Session {
  view: View;
  /** The id of the round in the view. */
  roundId: string | null = null;
  readonly ports: Ports;
  private game: Game = newGame();
  private records: readonly JournalRecord[] = [];
  private rivals: readonly string[] | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly recorder: Recorder;

  constructor(ports: Ports) {
    this.ports = ports;
    this.recorder = new Recorder(ports.journal);
    this.view = viewOf(this.game);
  }

  /** Leaving a round for the menu keeps it unfinished and resumable. */
  go(type: Navigation["type"]): Promise<void> {
    return this.enqueue(async () => {
      this.show(step(this.game, { type }) ?? this.game);
      if (!this.view.round) this.roundId = null;
    });
  }

  start({ setup, id, rivals }: Deal): Promise<void> {
    return this.enqueue(async () => {
      const roundId = id ?? newRoundId(this.ports.now(), this.ports.random);
      const event: RoundEvent = { type: "round.started", ...setup };
      const refusal = whyRefused(this.game, event);
      if (refusal) throw new InputError(feedbackOnRefusal(refusal, event).text);
      const records = [this.recordOf(event, 0)];
      const saved = await this.recorder.save(roundId, records);
      this.load(roundId, saved.length > 0 ? saved : records);
      this.rivals = rivals ?? this.rivals;
    });
  }

  /** Opens a saved round. False if none has this id. */
  resume(id: string): Promise<boolean> {
    return this.enqueue(async () => {
      const stored = isRoundId(id) ? await this.ports.journal.read(id) : [];
      if (stored.length > 0) this.load(id, stored);
      return stored.length > 0;
    });
  }

  /** Takes a letter, `=answer`, `?` or `!`. */
  play(typed: string): Promise<Feedback> {
    return this.enqueue(async () => {
      for (;;) {
        const id = this.roundId;
        if (id === null || this.view.screen !== "playing") return feedbackOnRefusal("no-round");
        const move = await decide(this.game, typed, this.ports.solver, this.rivals);
        const next = step(this.game, move);
        if (!next) return feedbackOnRefusal(whyRefused(this.game, move) ?? "no-round", move);

        const record = this.recordOf(move, this.records.length);
        const records = [...this.records, record];
        const saved = await this.recorder.save(id, records);
        const winner = saved[record.seq];
        if (!winner || sameRecord(winner, record)) {
          this.records = records;
          this.show(next);
          return feedbackOnMove(move, this.view.round as RoundView);
        }
        // Another process or tab moved first, so catch up with it and try again.
        this.load(id, saved);
      }
    });
  }

  /** Why rounds are not being saved. It is given out once. */
  takeNotice(): string | null {
    const { notice } = this.recorder;
    this.recorder.notice = null;
    return notice;
  }

  /** Every word dealt so far, oldest first. */
  dealtWords(): Promise<string[]> {
    return this.recorder.dealtWords();
  }

  /** Commands queue, so that fast typing cannot overtake the journal. */
  private enqueue<Result>(command: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(command);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private recordOf(event: RoundEvent, seq: number): JournalRecord {
    return { v: FORMAT_VERSION, seq, at: this.ports.now().toISOString(), event };
  }

  private load(id: string, stored: readonly unknown[]): void {
    const round = openRound(id, stored);
    if (isProblem(round)) throw new InputError(describeProblem(round));
    if (id !== this.roundId) this.rivals = round.game.context.round?.setup.rivals;
    this.roundId = id;
    this.records = round.records;
    this.show(round.game);
  }

  private show(game: Game): void {
    this.game = game;
    this.view = viewOf(game);
  }
}
